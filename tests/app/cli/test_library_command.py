"""`gritdesk library`, alone and beside a window's Session."""

import json
import shutil
import sqlite3
import zipfile
from contextlib import closing
from io import BytesIO

from PIL import Image

from gritdesk.files.archive import read_archive
from gritdesk.files.grit import write_grit
from gritdesk.files.pictures import read_picture
from gritdesk.library import history, managing, packs
from gritdesk.library.home import database_path
from gritdesk.library.session import Request
from gritdesk_rules.actions.perform import on
from gritdesk_rules.combat import plans
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.model.documents import Party

SOLDIER = sample_id("The Soldier")


def listed(cli):
    return json.loads(cli("library", "list", "--json")[1])


def rewritten(path, **changes):
    path.write_text(json.dumps({**json.loads(path.read_text("utf-8")), **changes}))
    return path


def test_import_list_and_show(cli, sample_files):
    path = sample_files["soldier"]
    assert listed(cli) == [] and cli("library", "import", path, path)[0] == 0
    assert "earlier version" in cli("library", "import", rewritten(path, exhaustion=2))[1]
    (entry,) = listed(cli)
    assert (
        entry.items()
        >= {"id": SOLDIER, "name": "The Soldier", "kind": "character", "binned": False, "versions": 1}.items()
    )
    assert cli("library", "show", SOLDIER, "--json") == cli("show", path, "--json")
    assert cli("library", "show", "the soldier") == cli("show", path)
    assert cli("library", "show", "nobody")[::2] == (
        2,
        "gritdesk: the library has nothing with the id or name 'nobody'\n",
    )


def test_a_refused_file_stores_nothing_and_does_not_stop_the_rest(cli, sample_files):
    status, _, error = cli("library", "import", rewritten(sample_files["soldier"], level=True), sample_files["duelist"])
    assert (status, error.count("\n"), [each["name"] for each in listed(cli)]) == (2, 1, ["The Duelist"])


def test_export_moves_the_library_with_its_versions(cli, sample_files, tmp_path, monkeypatch):
    cli("library", "import", *sample_files.values())
    cli("library", "import", rewritten(sample_files["soldier"], exhaustion=2))
    before = listed(cli)
    assert cli("library", "export", "-o", tmp_path / "all.zip") == (0, "", "")
    monkeypatch.setenv("GRITDESK_HOME", str(tmp_path / "other"))
    assert cli("library", "import", tmp_path / "all.zip")[0] == 0 and listed(cli) == before


def test_check_names_the_damage_and_the_sound_backup(cli, sample_files, home):
    assert cli("library", "check")[0] == 0
    cli("library", "import", sample_files["soldier"])
    assert cli("library", "check")[0] == 0
    with closing(sqlite3.connect(database_path(home))) as connection, connection:
        connection.execute("UPDATE bodies SET body = x'00'")
    (backup,) = (home / "backups").iterdir()
    status, output, _ = cli("library", "check")
    assert (status, "The Soldier is damaged" in output, str(backup) in output) == (1, True, True)
    database_path(home).unlink()
    assert ("is missing" in cli("library", "check")[1], cli("library", "list")[0]) == (True, 2)


def test_a_window_that_has_not_yet_noticed_an_import_builds_on_it(cli, sample_files, session):
    def rename(name):
        session.run(Request("Rename", on(SOLDIER, lambda each, _: each.but(name=name))))

    cli("library", "import", sample_files["soldier"])
    rename("Ann")
    cli("library", "import", rewritten(sample_files["soldier"], exhaustion=2))
    rename("Bea")
    assert (session.store.find(SOLDIER).name, session.store.find(SOLDIER).exhaustion) == ("Bea", 2)
    assert len(history.done_steps(session.database)) == 4
    session.undo()
    session.undo()
    assert session.store.find(SOLDIER).name == "Ann"


def test_an_import_that_cannot_get_the_lock_says_so(cli, sample_files, session, monkeypatch):
    monkeypatch.setattr("gritdesk.cli.library_session.PATIENCE", 0.01)
    with session.database.locked():
        status, _, error = cli("library", "import", sample_files["soldier"])
    assert (status, "another program has locked the library" in error, listed(cli)) == (2, True, [])


def test_an_archive_that_was_edited_and_zipped_again_on_windows(cli, sample_files, tmp_path):
    cli("library", "import", sample_files["soldier"])
    cli("library", "export", "-o", tmp_path / "all.zip")
    with zipfile.ZipFile(tmp_path / "all.zip") as old, zipfile.ZipFile(tmp_path / "again.zip", "w") as new:
        for name in old.namelist():
            renamed = "all\\" + name.replace("/", "\\")
            new.writestr(renamed, old.read(name).replace(b'"The Soldier"', b'"Ann"'))
            if name.startswith("character"):
                new.writestr(f"{renamed}.bak", old.read(name))
    assert cli("library", "import", tmp_path / "again.zip")[0] == 0
    assert [each["name"] for each in listed(cli)] == ["Ann"]


def test_a_log_entry_that_cannot_be_read_does_not_stop_an_export(cli, sample_files, home, tmp_path):
    cli("library", "import", sample_files["soldier"])
    with closing(sqlite3.connect(database_path(home))) as connection, connection:
        connection.execute("""UPDATE steps SET log = '[{"lines": 3}]'""")
    assert cli("library", "export", "-o", tmp_path / "all.zip")[0] == 0


def test_check_ignores_the_log_of_a_library_that_a_backup_was_copied_over(cli, sample_files, home):
    cli("library", "import", sample_files["soldier"])
    library = database_path(home)
    log = home / "library.sqlite3-wal"
    with closing(sqlite3.connect(library, isolation_level=None)) as connection:
        connection.execute("UPDATE bodies SET body = x'00'")
        stale = log.read_bytes()
    shutil.copyfile(next((home / "backups").iterdir()), library)
    log.write_bytes(stale)
    assert cli("library", "check")[0] == 0


def test_a_blank_takes_its_game_in_any_case_and_names_its_own_suffixes(cli, tmp_path):
    assert cli("blank", "Scores", "-o", tmp_path / "blank.md")[0] == 0
    assert cli("blank", "scores", "-o", tmp_path / "blank.grit")[2].endswith("must end in .pdf, .png or .md\n")


def test_a_partys_file_that_comes_back_keeps_what_was_prepared_since(cli, session, tmp_path):
    def prepare(party, scene):
        party = plans.add_plan(party, scene, "scores")
        foe = scene.catalog(scene.games["scores"].referee.opponent)[0]
        for plan in plans.plans_of(party):
            party = plans.add_group(party, scene, plan.id, foe.but(name=f"Foe {len(plans.plans_of(party))}"), 1, "Shh")
        return party

    us = sample_id("Us")
    sent = tmp_path / "us.grit"
    session.run(managing.add("New party", Party(id=us, name="Us")))
    session.run(Request("Prepare", on(us, prepare)))
    sent.write_bytes(write_grit(session.store.bundle(us)))
    session.run(Request("Prepare", on(us, prepare)))
    prepared = session.store.find(us).addon(plans.Plans)
    assert "already in the library" in cli("library", "import", sent)[1]
    cli("library", "import", rewritten(sent, notes="We rest."))
    session.look_for_outside_changes()
    assert (session.store.find(us).notes, session.store.find(us).addon(plans.Plans)) == ("We rest.", prepared)


def shown(cli, name):
    return json.loads(cli("library", "show", name, "--json")[1])


def test_a_clash_is_named_and_the_library_wins_unless_the_file_is_preferred(cli, sample_files, tmp_path):
    cli("library", "import", sample_files["marshal"])
    for name in ("gm.grit", "player.grit", "old.grit"):
        assert cli("library", "export", "the marshal", "-o", tmp_path / name) == (0, "", "")
    cli("library", "import", rewritten(tmp_path / "gm.grit", money=60, level=5))
    status, _, error = cli("library", "import", rewritten(tmp_path / "player.grit", money=5, goals="Home"))
    assert status == 0 and "Money: the changes clash, so the library's “60” stays. The file's “5” is kept" in error
    assert "older" in cli("library", "import", tmp_path / "old.grit")[1]
    assert shown(cli, "The Marshal").items() >= {"money": 60, "level": 5, "goals": "Home"}.items()
    assert "“60” gives way to “5”" in cli("library", "import", tmp_path / "player.grit", "--prefer", "file")[2]
    assert shown(cli, "The Marshal").items() >= {"money": 5, "level": 5}.items()


def test_a_file_trimmed_by_export_removes_nothing(cli, sample_files, tmp_path):
    cli("library", "import", sample_files["marshal"])
    before = shown(cli, "The Marshal")
    trimmed = tmp_path / "trimmed.grit"
    cli("export", sample_files["marshal"], "--without", "notes,story,inventory", "-o", trimmed)
    assert json.loads(trimmed.read_bytes())["file_omits"] == {
        "without": ["inventory", "notes", "story"],
        "fresh": False,
    }
    assert "already in the library" in cli("library", "import", trimmed, "--prefer", "file")[1]
    assert shown(cli, "The Marshal") == before


def test_export_of_ids_goes_by_the_suffix(cli, sample_files, tmp_path):
    cli("library", "import", *sample_files.values())
    assert cli("library", "export", SOLDIER, "The Marshal", "-o", tmp_path / "two.md")[0] == 0
    assert [line for line in (tmp_path / "two.md").read_text("utf-8").splitlines() if line.startswith("# ")] == [
        "# The Soldier",
        "# The Marshal",
    ]
    assert "give one input" in cli("library", "export", SOLDIER, "The Marshal", "-o", tmp_path / "two.grit")[2]
    assert "must end in .zip" in cli("library", "export", "-o", tmp_path / "all.grit")[2]
    for names, campaign, count in (([SOLDIER], "", 1), (["The Night Watch"], "The Night Watch", 5)):
        assert cli("library", "export", *names, "-o", tmp_path / "some.zip") == (0, "", "")
        archive = read_archive(tmp_path / "some.zip")
        assert (archive.campaign, len(archive.documents)) == (campaign, count)


def test_keeping_both_keeps_two_versions_of_a_pack(cli, session, tmp_path):
    for folk in ("Old", "New"):
        (tmp_path / "salt.toml").write_text(f'name = "Salt"\n[[dicepool.folks]]\nname = "{folk}"\n')
        assert cli("library", "import", tmp_path / "salt.toml", "--keep-both")[0] == 0
    found = {
        each.name: (each.enabled, each.content["dicepool.folks"][0]["name"]) for each in packs.installed(session)[1:]
    }
    assert found == {"Salt": (True, "Old"), "Salt (copy)": (False, "New")}


def test_an_export_saves_those_whom_a_damaged_index_hides(cli, sample_files, home, tmp_path):
    cli("library", "import", *sample_files.values())
    count = len(listed(cli))
    with closing(sqlite3.connect(database_path(home), isolation_level=None)) as connection:
        connection.execute("PRAGMA writable_schema = ON")
        connection.execute(
            "UPDATE sqlite_master SET sql = replace(sql, '(kind)', '(name)') WHERE name = 'listing_kind'"
        )
    before = database_path(home).read_bytes()
    status, _, error = cli("library", "export", "-o", tmp_path / "all.zip")
    assert (status, "the library is damaged" in error) == (0, True)
    assert (len(read_archive(tmp_path / "all.zip").documents), database_path(home).read_bytes()) == (count, before)


def test_an_export_names_a_damaged_portrait_and_can_be_imported(cli, sample_files, session, tmp_path):
    cli("library", "import", sample_files["soldier"])
    Image.new("RGB", (9, 9), "red").save(data := BytesIO(), "PNG")
    picture = read_picture(data.getvalue())
    session.run(Request("Portrait", on(SOLDIER, lambda each, _: each.but(portrait=picture.hash)), pictures=(picture,)))
    session.database.write([("UPDATE pictures SET data = x'00ff'", ())])
    for words in (["-o", tmp_path / "all.zip"], [SOLDIER, "-o", tmp_path / "one.grit"]):
        status, _, error = cli("library", "export", *words)
        assert (status, "the portrait of The Soldier is damaged" in error) == (0, True)
        assert cli("library", "import", words[-1])[0] == 0


def test_the_json_of_a_party_in_the_library_has_its_notes_and_its_sheet_does_not(cli, session):
    session.run(managing.add("New party", Party(id=sample_id("Us"), name="Us", notes="The heir is Bo.")))
    assert json.loads(cli("library", "show", "Us", "--json")[1])["notes"] == "The heir is Bo."
    assert "heir" not in cli("library", "show", "Us")[1]
