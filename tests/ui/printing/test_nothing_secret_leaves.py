"""A marker is planted in every private field, and looked for in every kind of export."""

import json
import tomllib

import pytest
from PySide6.QtWidgets import QApplication

from gritdesk.files.grit import read_grit
from gritdesk.library.session import Request
from gritdesk.render.job import Layout, PrintOptions
from gritdesk_rules.combat import plans, seating
from gritdesk_rules.content.authoring import keep_entries
from gritdesk_rules.content.drafts import WrittenEntry
from gritdesk_rules.content.pack_entries import OWN_PACK
from gritdesk_rules.games.dicepool.content import Folk
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.rows import Item
from gritdesk_rules.sharing import allowlist
from gritdesk_ui.printing.output import pdf_of
from tests.support import pdfs
from tests.support.campaign import samples_of
from tests.support.table import identity

MARKER = "xyzzy"
PARTY = identity(1)


def planted(document):
    access = next(each for model, each in allowlist.FIELDS.items() if isinstance(document, model))
    assert all(isinstance(getattr(document, name), str) for name in access.private), "plant the new field here too"
    return document.but(**{name: f"{MARKER} {name}" for name in access.private})


def start_a_fight(app, game):
    member = planted(samples_of(game)[-1]).but(
        notes="Owes Kim", goals="Avenge Tam", player="Robin", inventory=(Item(name="Stolen key", note="From Bo"),)
    )

    def prepare(scene):
        scene.put(member)
        party = scene.put(planted(Party(id=PARTY, name="Us", members=(member.id,), shared_notes="We owe the inn")))
        referee = scene.games[game].referee
        seated, hidden = scene.catalog(referee.opponent)[:2]
        party = plans.add_plan(party, scene, game)
        party = plans.change_plan(party, scene, "1", name=f"{MARKER} plan", gm_notes=MARKER)
        party = plans.add_group(party, scene, "1", seated.but(description=MARKER), 2, MARKER)
        party = plans.add_group(party, scene, "1", hidden.but(name=MARKER), 1, MARKER)
        party = plans.run_plan(plans.change_group(party, scene, "1", "3", arrives=3), scene, "1")
        scene.put(seating.annotate(party, scene, "#1", MARKER))

    app.session.run(Request("Prepare", prepare, PARTY))
    app.open("Us", "Print")
    return member


def all_of(pdf):
    attached = [each.content.decode() for each in pdfs.reader(pdf).attachment_list]
    form = pdfs.fields(pdf) if "/AcroForm" in pdfs.reader(pdf).root_object else {}
    return " ".join((pdfs.words(pdf), *attached, repr(form), repr(pdfs.reader(pdf).metadata)))


def saved(app, command, path):
    app.menu(command)
    app.choose_file(path)
    return path.read_text("utf-8")


@pytest.mark.parametrize("game", games())
def test_no_export_of_a_party_in_a_fight_has_a_marker_or_an_opponent(app, cli, tmp_path, game):
    member = start_a_fight(app, game)
    opponent = games()[game].referee.of(app.doc).seat("#1").stats.name
    assert app.doc.model_dump_json().count(MARKER) >= 8
    app.click("Copy Markdown")
    exports = {"markdown": QApplication.clipboard().text(), "grit": saved(app, "Export as .grit", tmp_path / "us.grit")}
    for layout in (Layout.FULL, Layout.CARDS, Layout.PHONE):
        exports[layout] = all_of(pdf_of(app.job(PARTY), PrintOptions(layout=layout)))
    for name, text in exports.items():
        assert MARKER not in text.lower(), name
        assert f"{opponent} 1" not in text and "We owe the inn" in text, name
    for name in ("from the library.grit", "from the library.md"):
        assert cli("library", "export", PARTY, "-o", tmp_path / name)[0] == 0
        assert MARKER not in (tmp_path / name).read_text("utf-8"), name
    log = saved(app, "Export the log", tmp_path / "log.md")
    assert "An encounter begins" in log and MARKER not in log
    app.open(member.name)
    assert MARKER not in saved(app, "Export as .grit", tmp_path / "member.grit")
    assert MARKER not in all_of(pdf_of(app.job(member.id), PrintOptions(fillable=True))).lower()


def test_the_command_line_passes_on_no_secret_from_a_file_that_has_them(cli, sample_files, tmp_path, themed):
    data = json.loads(sample_files["night-watch"].read_bytes()) | {"notes": MARKER, "gm_notes": MARKER}
    sample_files["night-watch"].write_text(json.dumps(data))
    for name in ("a.grit", "a.md", "a.pdf"):
        assert cli("export", sample_files["night-watch"], "-o", tmp_path / name)[0] == 0
    texts = [(tmp_path / name).read_text("utf-8") for name in ("a.grit", "a.md")]
    assert MARKER not in " ".join((*texts, all_of(tmp_path / "a.pdf")))


def test_a_party_without_its_members_sheets_attaches_nothing_that_only_those_show(app, tmp_path):
    member = start_a_fight(app, "scores")
    app.click("Members' sheets too", "Save PDF…")
    app.choose_file(path := tmp_path / "us.pdf")
    assert [each for each in ("Owes Kim", "Avenge Tam", "Robin", "Stolen key", "From Bo") if each in all_of(path)] == []
    assert read_grit(pdfs.reader(path).attachments["Us.grit"][0]).documents[1].level == member.level
    stored = app.session.store.find(member.id)
    app.drop(path)
    assert "already in the library" in app.text() and app.session.store.find(member.id) == stored


def test_a_party_has_private_notes_and_shared_ones_beside_them(app):
    app.add(Party(id=PARTY, name="Us"))
    app.open("Us", "Notes")
    app.type("Private notes", "Bo is the spy", enter=False)
    app.type("Shared notes", "We owe the inn", enter=False)
    assert (app.doc.notes, app.doc.shared_notes) == ("Bo is the spy", "We owe the inn")


def test_a_pack_has_only_the_former_names_that_were_once_exported(app, tmp_path):
    def rename(old, new):
        app.session.run(
            Request("Write", lambda scene: keep_entries(scene, OWN_PACK.id, [WrittenEntry(Folk(name=new), old)]))
        )

    def former_names(name):
        app.menu("Packs")
        app.click("Export mine as a pack…", "Tick all", "Export…")
        app.choose_file(tmp_path / name)
        app.keys("Escape")
        return tomllib.loads((tmp_path / name).read_text("utf-8"))["dicepool"]["folks"][0].get("formerly")

    rename("", MARKER)
    rename(MARKER, "Strangers")
    assert former_names("first.toml") is None
    rename("Strangers", f"{MARKER} again")
    rename(f"{MARKER} again", "Guests")
    assert former_names("second.toml") == ["strangers"]


def test_markdown_has_no_control_characters(cli, sample_files, tmp_path):
    data = json.loads(sample_files["marshal"].read_bytes())
    data |= {"notes": "a\x1b[2Jb\x07\x9b\nc", "inventory": [{"name": "Rope", "note": "d\x1be"}]}
    sample_files["marshal"].write_text(json.dumps(data))
    assert cli("export", sample_files["marshal"], "-o", tmp_path / "a.md")[0] == 0
    text = (tmp_path / "a.md").read_text("utf-8")
    assert "a \\[2Jb  \nc" in text and "d e" in text and not set(text) & set("\x1b\x07\x9b")
