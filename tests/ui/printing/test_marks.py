"""PDFs that come back marked: exported for real, filled in as readers do it, and read by the command and the window."""

import ctypes
import json

import pypdfium2
import pytest
from pypdf import PdfWriter
from pypdf.annotations import FreeText

from gritdesk.files.bundle import Bundle
from gritdesk.files.grit import write_grit
from gritdesk.files.pdf_marks import read_marks
from gritdesk.files.returned import open_returned
from gritdesk.library.session import Request
from gritdesk.render.job import PrintOptions
from gritdesk_rules.actions.perform import on
from gritdesk_rules.games.horror import pool
from gritdesk_rules.games.horror.character import Track
from gritdesk_rules.games.horror.combat import play
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.games.registry import games
from gritdesk_rules.games.scores.combat import harm
from gritdesk_rules.model.documents import Party, Tracker
from gritdesk_rules.model.rows import Item
from gritdesk_rules.sheet.readback.fields import Field
from gritdesk_rules.sheet.readback.marking import Marking
from gritdesk_ui.printing.output import pdf_of
from tests.support.paths import FIXTURES
from tests.support.pdfs import mark, name_of
from tests.ui.commands.test_review import lines, stored

GAMES = ("dicepool", "horror", "scores", "storygame")
MARSHAL = sample_id("The Marshal")


def sample(game):
    who = [each for each in games()[game].samples() if each.kind == "character"][1]
    return type(who).model_validate(who.model_dump())


@pytest.fixture
def pdf(themed, cli, tmp_path):
    def export(documents, *flags):
        path = tmp_path / "sheet.pdf"
        if isinstance(documents, str):
            assert cli("blank", documents, "--fillable", "-o", path)[0] == 0
            return path
        (tmp_path / "in.grit").write_bytes(write_grit(Bundle(tuple(documents))))
        assert cli("export", tmp_path / "in.grit", "--fillable", "-o", path, *flags)[0] == 0
        return path

    return export


def back(path):
    (returned,) = open_returned(path)
    return returned.bundle.main, returned.skipped


@pytest.mark.parametrize("layout", ["full", "compact", "cards", "large", "phone"])
@pytest.mark.parametrize("game", GAMES)
def test_every_layout_comes_back_unmarked_and_marked(pdf, game, layout):
    who = sample(game).but(inventory=(Item(name="Rope"),))
    path = pdf([who], "--layout", layout)
    assert not read_marks(path.read_bytes()).is_marked
    marked, skipped = back(mark(path, {"inventory.0.quantity": " 3 ", "inventory.1.name": "Żółć"}))
    assert [(each.name, each.quantity) for each in marked.plain_items] == [("Rope", 3), ("Żółć", 1)]
    assert not skipped and marked.but(inventory=who.inventory) == who


@pytest.mark.parametrize("game", GAMES)
def test_every_field_is_read_back_or_knowingly_derived(pdf, game):
    trackers = (Tracker(name="Arrows", maximum=3), Tracker(name="XP", style="counter"))
    who = play.switch(
        sample(game).but(trackers=trackers, inventory=(*sample(game).inventory, Item(name="Rope"))),
        None,
        game != "horror",
    )
    fields = read_marks(pdf([who]).read_bytes()).sheets[0].fields
    assert len(fields) > 40
    scene = Bundle((who,)).scene()
    for key, field in fields.items():
        if not field.was and not field.is_tick and key.count(".") == 2 and not key.endswith((".name", ".condition")):
            continue  # a spare row's cell needs the row's name
        now = "7"
        if field.is_tick:
            now = {"state": "red", "worn_to": "4"}.get(key.rpartition(".")[2], "" if field.was else "Yes")
        if now != field.was:
            trial = scene.fork()
            skipped = Marking(trial).apply(who.id, fields | {key: Field(key, field.was, now, True, field.is_tick)})
            assert skipped or trial.latest(who) != who, key
            assert "no other place" not in "".join(skipped), key


@pytest.mark.parametrize("how", [{}, {"incremental": True}, {"only_state": True}, {"described": False}], ids=str)
def test_the_ways_in_which_readers_save(pdf, how):
    values = {"exhaustion.1": True, "exhaustion.3": True, "gear.0.worn_to": "4", "money": " −7", "notes": "a\rb\r\nc"}
    hero, skipped = back(mark(pdf([sample("dicepool").but(exhaustion=0)]), values, **how))
    assert (hero.exhaustion, hero.arms[0].die, hero.money, hero.notes, skipped) == (2, 4, -7, "a\nb\nc", ())


def test_typing_in_pdfium(pdf, tmp_path):
    raw = pypdfium2.raw
    document = pypdfium2.PdfDocument(pdf([sample("scores")]))
    widgets = (each.get_object() for each in PdfWriter(clone_from=tmp_path / "sheet.pdf").pages[0]["/Annots"])
    left, foot, right, top = map(float, next(each for each in widgets if name_of(each) == "hea")["/Rect"])
    document.init_forms()
    form = document.formenv
    page = document[0]
    for event in (raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
        event(form, page, 0, (left + right) / 2, (foot + top) / 2)
    raw.FORM_SelectAllText(form, page)
    raw.FORM_ReplaceSelection(form, page, (ctypes.c_ushort * 2)(ord("9"), 0))
    raw.FORM_ForceToKillFocus(form)
    document.save(tmp_path / "typed.pdf")
    who, skipped = back(tmp_path / "typed.pdf")
    assert (who.hea, skipped) == (9, ()) and who == harm.set_hea(sample("scores"), Bundle((who,)).scene(), 9)


def test_what_cannot_be_read_is_named_and_the_rest_applies(pdf, cli):
    who = sample("scores")
    path = mark(pdf([who]), {"hea": "9", "grt": "lots", "max_hea": "99", "afflictions.0.condition": "Homesick"})
    writer = PdfWriter(clone_from=path)
    writer.add_annotation(0, FreeText(text="Owes Ada a drink", rect=(0, 0, 50, 50)))
    writer.write(path)
    status, out, err = cli("show", path, "--json", "--with-marks")
    facts = json.loads(out)
    assert (status, facts["hea"], len(err.splitlines())) == (0, 9, 4)
    assert "“lots” is skipped" in err and "“99” is skipped" in err
    assert "Homesick" in facts["notes"] and "Owes Ada a drink" in facts["notes"]
    _, out, err = cli("show", path, "--json")
    assert json.loads(out)["hea"] != 9 and "--with-marks" in err


def test_filled_blanks(pdf):
    scores = {"scores.COM": "D8", "scores.MOV": "12", "scores.REA": "d10", "scores.WIL": "d6", "scores.CHA": "d6"}
    gun = {"weapons.0.name": "Zapper", "weapons.0.damage": "d8 + 1", "weapons.0.tags": "energy, bleed 2"}
    rest = {"name": "Ada", "level": "3", "calling": "Cook", "armor.name": "Pot", "armor.dr": "2", "hea": "lots"}
    who, _ = back(mark(pdf("scores"), scores | gun | rest))
    assert [who.array[who.assigned[key]] for key in ("COM", "MOV", "REA")] == [8, 12, 10]
    assert (who.name, who.level, who.calling.name, who.armor.dr) == ("Ada", 3, "Cook", 2) and "lots" in who.notes
    assert (who.weapons[0].damage, who.weapons[0].type, who.weapons[0].tags[0].x) == ("1d8+1", "energy", 2)

    values = {"level": "1", "attributes.Strength": "4", "gear.0.name": "Ladle", "gear.0.worn_to": "8"}
    who, skipped = back(mark(pdf("dicepool"), values | {"techniques.0.name": "brawling"}, described=False))
    assert (who.arms[0].full_die, who.arms[0].equipped, who.history[1].technique, skipped) == (8, True, "Brawling", ())
    assert games()["dicepool"].facts(who, Bundle((who,)).scene())["attributes"]["Strength"] == 4

    values = {"abilities.Strength": "15", "saves.Ward": "9", "max_plot_armor": "12", "plot_armor": "5"}
    who, skipped = back(mark(pdf("storygame"), values | {"armor": "chain", "grit.1": True, "wounds.0.duration": "3"}))
    assert (who.ability_scores["Strength"], who.typed, who.plot_armor) == (15, {"Ward": 9, "Plot Armor": 12}, 5)
    assert (who.armor.name, who.grit, who.wounds[0].duration, skipped) == ("Chain mail", 1, 3, ())

    values = {"calling": "bard", "state": "orange", "numbers.0.name": "Nerve", "numbers.0.value": "45%"}
    who, skipped = back(mark(pdf("horror"), values | {"checks.orange.1": True}))
    assert (who.addon(Track).calling.name, who.addon(Track).place, skipped) == ("Bard", "Orange 1/3", ())
    assert (who.numbers[0].name, who.numbers[0].value) == ("Nerve", "45%")


def test_the_track_on_a_host_and_the_pool_of_a_party(pdf):
    host = play.switch(sample("storygame"), None, True)
    party = Party(id=sample_id("party"), members=(host.id,))
    values = {"grit": "2", "sheet2.track.checks.yellow.1": True, "sheet2.track.grit": "3"}
    (returned,) = open_returned(mark(pdf([party, host]), values))
    assert pool.shares(returned.bundle.main, returned.bundle.scene())[0].points == 2
    assert returned.bundle.documents[1].addon(Track).place == "Yellow 1/3"
    assert len(returned.skipped) == 1 and "another mark leaves 2" in returned.skipped[0]


def change(app, **changes):
    app.session.run(Request("Change", on(MARSHAL, lambda who, _: who.but(**changes))))


@pytest.mark.parametrize("flags", [(), ("--no-attachment",)], ids=str)
def test_a_drop_shows_marks_and_clashes_and_is_one_step(samples, pdf, flags):
    values = {"hea": "9", "grt": "1", "level": "lots", "inventory.1.name": "3 flares", "inventory.0.quantity": "2"}
    change(samples, inventory=(Item(name="Rope"),))
    path = mark(pdf([stored(samples, "The Marshal")], *flags), values)
    change(samples, grt=4, money=77, inventory=(Item(name="Map"), Item(name="Rope")))
    before = stored(samples, "The Marshal")
    samples.drop(path)
    shown = {each.text(0): (each.text(2), each.text(3)[:6]) for each in lines(samples)}
    assert shown == {
        "HEA": ("→ 9", ""),
        "GRT": ("→ 1", "⚠ Both"),
        "Inventory: Rope": ("→ × 2", ""),
        "Inventory: flares": ("+ × 3", "New"),
    }
    assert "“lots” is skipped" in samples.text()
    samples.click("Apply")
    after = stored(samples, "The Marshal")
    assert (after.hea, after.grt, after.money, len(after.inventory)) == (9, 4, 77, 3)
    samples.keys("Ctrl+Z")
    assert stored(samples, "The Marshal") == before


def test_a_member_marks_the_pool_of_a_party_in_the_library(samples, tmp_path):
    who = samples.session.store.find(sample("horror").id)
    (tmp_path / "own.pdf").write_bytes(pdf_of(samples.job(who.id), PrintOptions(fillable=True)))
    samples.drop(mark(tmp_path / "own.pdf", {"grit": "1"}))
    samples.click("Apply")
    scene = samples.session.scene()
    assert scene.party_of(who) and pool.share_of(scene.latest(who), scene).points == 1


def test_fresh_and_left_out_heal_and_delete_nothing(samples, pdf):
    change(samples, hea=3, notes="Mine.", inventory=(Item(name="Rope"),))
    path = pdf([stored(samples, "The Marshal")], "--fresh", "--without", "notes,inventory")
    samples.drop(path)
    assert "already in the library" in samples.text()
    samples.drop(mark(path, {"money": "5", "afflictions.0.condition": "Homesick"}))
    samples.click("Apply")
    after = stored(samples, "The Marshal")
    assert (after.hea, after.money, len(after.inventory)) == (3, 5, 1)
    assert after.notes.startswith("Mine.") and "Homesick" in after.notes


def test_a_stranger_and_a_blank_come_in_and_the_banner_says_so(app, pdf):
    app.drop(mark(pdf([sample("scores")]), {"hea": "9"}))
    assert app.doc.hea == 9 and "with the marks" in app.text()
    app.drop(mark(pdf("horror"), {"name": "Ada"}))
    assert app.doc.name == "Ada" and "made from what is written" in app.text()


def test_a_pdf_of_the_first_release_is_as_it_was():
    (returned,) = open_returned(FIXTURES / "v1" / "sheet.pdf")
    assert (returned.bundle.main.name, returned.exported) == ("The Soldier", None)


def test_show_names_the_flag_for_a_filled_blank(pdf, cli):
    path = mark(pdf("scores"), {"name": "Ada"})
    status, _, err = cli("show", path)
    assert status == 2 and "--with-marks" in err
    assert json.loads(cli("show", path, "--json", "--with-marks")[1])["name"] == "Ada"
