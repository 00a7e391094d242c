"""The form of a fillable PDF, as readers see it."""

import json
import shutil
import subprocess
from io import BytesIO
from itertools import combinations

import pypdfium2
import pytest
from PIL import Image, ImageChops
from pypdf import PdfWriter
from pypdf.generic import BooleanObject, NameObject, TextStringObject

from gritdesk.files.bundle import Bundle
from gritdesk.render.facts import facts_of
from gritdesk.render.job import Layout, PrintOptions, blank_job, print_job
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.documents import Character, Party, Tracker
from gritdesk_ui.printing.layouts import paginated
from gritdesk_ui.printing.output import pdf_of, picture_of
from tests.support import pdfs

pytestmark = pytest.mark.usefixtures("themed")
SAMPLES = {each.name: each for game in games().values() for each in game.samples()}
ONE_OF_EACH = list({each.game: name for name, each in SAMPLES.items() if isinstance(each, Character)}.values())
FORM = PrintOptions("a4", fillable=True)
TYPED = "Zażółć Привет Ωμέγα"
needs_poppler = pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs poppler")


def job(sample, **changes):
    main = SAMPLES[sample].but(**changes)
    members = [each for each in SAMPLES.values() if isinstance(main, Party) and each.id in main.members]
    bundle = Bundle((main, *members))
    return print_job([(bundle, bundle.scene())])


def form(sample, **changes):
    return pdf_of(job(sample, **changes), FORM)


def widgets(page):
    return [each.get_object() for each in page["/Annots"]]


def poppler(data):
    command = ["pdftoppm", "-r", "144", "-gray", "-l", "1", "-"]
    return Image.open(BytesIO(subprocess.run(command, input=data, capture_output=True, check=True).stdout))


@pytest.mark.parametrize("sample", ONE_OF_EACH)
def test_a_field_that_holds_a_value_of_the_json_has_its_key(sample):
    who = SAMPLES[sample].but(notes=f"{TYPED}\n\n\n\n  second\t", player="Kim", money=12, goals="Out")
    facts = facts_of(who, Bundle((who,)).scene())
    fields = pdfs.fields(form(sample, **dict(who)))
    shared = {key for key, value in facts.items() if key in fields and fields[key][:1] != "/" and key != "defense"}
    assert {key: fields[key] for key in shared} == {key: str(facts[key]) for key in shared}
    assert shared >= {"name", "level", "notes", "player", "money", "goals"} | facts.keys() & {
        "hea",
        "grt",
        "plot_armor",
    }


def test_boxes_choices_and_rows_are_named_by_their_paths():
    hero = SAMPLES["The Duelist"]
    gear = (hero.arms[0].at_die(6), *hero.arms[1:])
    trackers = (Tracker(name="Torches", value=1, maximum=2),)
    fields = pdfs.fields(
        form("The Duelist", exhaustion=2, inventory=(hero.inventory[0].but(name="Rope"), *gear), trackers=trackers)
    )
    expected = {"exhaustion.2": "/Yes", "exhaustion.3": "/Off", "gear.0.worn_to": "/6", "attributes.Agility": "10"}
    expected |= {"inventory.0.name": "Rope", "inventory.1.name": "", "trackers.0.value.1": "/Yes"}
    assert {name: fields[name] for name in expected} == expected


@pytest.mark.parametrize("game", games())
@pytest.mark.parametrize("layout", Layout)
def test_every_field_of_a_blank_has_a_name_a_tooltip_a_default_and_its_own_place(game, layout):
    data = pdf_of(blank_job(game, Bundle(()).scene()), PrintOptions("a4", fillable=True, layout=layout))
    document = pdfs.reader(data)
    fields = {name: each for name, each in document.get_fields().items() if "/FT" in each}
    assert all(each["/TU"] and each["/V"] == each["/DV"] != "/Yes" for each in fields.values())
    assert not [name for name in fields if "+" in name]
    assert layout == Layout.CARDS or (fields["name"]["/V"], fields["level"]["/V"], fields["notes"]["/V"]) == (
        "",
        "",
        "",
    )
    assert json.loads(document.metadata["/GritDesk"])["sheets"] == [
        {"prefix": "", "id": "", "game": game, "kind": "character"}
    ]
    for page in document.pages:
        for one, other in combinations([each["/Rect"] for each in widgets(page)], 2):
            assert min(min(one[i + 2], other[i + 2]) - max(one[i], other[i]) for i in (0, 1)) < 2.5


def test_tab_goes_along_each_row():
    tips = [each["/TU"] for page in pdfs.reader(form("The Duelist")).pages for each in widgets(page)]
    start = tips.index("Inventory, row 1: Item")
    assert tips[:2] == ["Name", "Level"]
    assert tips[start + 1 : start + 4] == ["Inventory, row 1: Qty", "Inventory, row 1: Note", "Inventory, row 2: Item"]


def test_each_members_fields_are_told_apart():
    data = form("The Night Watch")
    fields = pdfs.fields(data)
    sheets = json.loads(pdfs.reader(data).metadata["/GritDesk"])["sheets"]
    assert len(sheets) == 5
    assert all(SAMPLES[fields[each["prefix"] + "name"]].id == each["id"] for each in sheets)


def test_notes_longer_than_a_page_go_on_in_numbered_fields():
    notes = "\n".join(f"Line {n}, with some more words." for n in range(150))
    fields = pdfs.fields(form("The Marshal", notes=notes))
    assert "".join(fields.get(name, "") for name in ("notes", "notes+2", "notes+3", "notes+4")) == notes


@pytest.mark.parametrize("draw", [lambda data: pdfs.picture(data, scale=2), pytest.param(poppler, marks=needs_poppler)])
def test_a_reader_shows_the_values_where_the_preview_does(draw):
    printed = job("The Marshal", name=TYPED, player=TYPED)
    preview = picture_of(paginated(printed, FORM)[:1], 2)
    data = pdf_of(printed, FORM)
    expected = Image.frombytes("RGB", (preview.width(), preview.height()), bytes(preview.bits()), "raw", "BGRX")
    pictures = [each.convert("L").point(lambda value: 255 * (value < 60)) for each in (expected, draw(data))]
    areas = {each["/TU"]: each["/Rect"] for each in widgets(pdfs.reader(data).pages[0])}
    for tip in ("Name", "Player", "HEA now", "Powers, row 1: Does"):
        left, foot, right, top = areas[tip]
        inks = [each.crop((2 * left, 2 * (842 - top), 2 * right, 2 * (842 - foot))).getbbox() for each in pictures]
        assert inks[1] == pytest.approx(inks[0], abs=6)


def ink_in(picture, area):
    left, foot, right, top = (2 * float(each) for each in area)
    return picture.crop((left, 2 * 842 - top, right, 2 * 842 - foot - 3)).point(lambda value: 255 * (value < 100))


@pytest.mark.parametrize("typed", ["Zażółć", "Привет", "Ωμέγα"])
def test_what_is_typed_in_pdfium_is_drawn_as_wide_as_it_was_exported(typed):
    blank = form("The Marshal")
    document = pypdfium2.PdfDocument(blank)
    document.init_forms()
    page = document[0]
    raw = pypdfium2.raw
    (area,) = (each["/Rect"] for each in widgets(pdfs.reader(blank).pages[0]) if each.get("/T") == "player")
    for click in (raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
        click(document.formenv, page, 0, area[0] + 3, area[1] + 3)
    for letter in typed:
        raw.FORM_OnChar(document.formenv, page, ord(letter), 0)
    raw.FORM_ForceToKillFocus(document.formenv)
    document.save(saved := BytesIO())
    drawn, expected = (
        ink_in(pdfs.picture(each, scale=2), area) for each in (saved.getvalue(), form("The Marshal", player=typed))
    )
    widths = [each.getbbox()[2] - each.getbbox()[0] for each in (drawn, expected)]
    assert widths[0] == pytest.approx(widths[1], abs=3)
    assert drawn.histogram()[255] == pytest.approx(expected.histogram()[255], rel=0.3)


def test_filling_one_field_with_pypdf_draws_in_that_field_only():
    blank = form("The Marshal")
    writer = PdfWriter(clone_from=BytesIO(blank))
    writer.update_page_form_field_values(None, {"player": "Kim"}, auto_regenerate=False)
    writer.write(saved := BytesIO())
    (area,) = (each["/Rect"] for each in widgets(writer.pages[0]) if each.get("/T") == "player")
    front, back = (
        ImageChops.difference(pdfs.picture(blank, page), pdfs.picture(saved.getvalue(), page)) for page in (0, 1)
    )
    left, top, right, foot = front.getbbox()
    assert area[0] - 1 <= left < right <= area[2] + 1 and area[1] - 1 <= 842 - foot < 842 - top <= area[3] + 1
    assert back.getbbox() is None


def test_each_text_field_has_an_appearance_of_its_own_that_is_marked_as_text():
    texts = [e for page in pdfs.reader(form("The Duelist")).pages for e in widgets(page) if e.get("/FT") == "/Tx"]
    assert len({each["/AP"].raw_get("/N").idnum for each in texts}) == len(texts) > 50
    for each in texts:
        stream = each["/AP"]["/N"]
        assert stream.get_data().startswith(b"/Tx BMC") and stream.get_data().endswith(b"EMC")
        assert stream["/BBox"][2] == pytest.approx(each["/Rect"][2] - each["/Rect"][0], abs=0.02)


def test_the_document_has_a_language_and_each_page_a_tab_order(monkeypatch):
    monkeypatch.setattr("gritdesk.language._in_use", "de")
    document = pdfs.reader(form("The Duelist"))
    assert (document.root_object["/Lang"], [page["/Tabs"] for page in document.pages]) == ("de", ["/S", "/S"])


@needs_poppler
def test_polish_cyrillic_and_greek_survive_being_redrawn_by_poppler():
    writer = PdfWriter(clone_from=BytesIO(form("The Marshal")))
    (field,) = (each for each in widgets(writer.pages[0]) if each["/T"] == "calling")
    field[NameObject("/V")] = TextStringObject(TYPED)
    del field["/AP"]
    writer.root_object["/AcroForm"][NameObject("/NeedAppearances")] = BooleanObject(True)
    writer.write(saved := BytesIO())
    result = subprocess.run(["pdftotext", "-", "-"], input=saved.getvalue(), capture_output=True, check=True)
    assert (TYPED in result.stdout.decode(), result.stderr) == (True, b"")


@needs_poppler
@pytest.mark.parametrize("typed", ["Привет", "Ωμέγα"])
def test_poppler_draws_what_is_typed_as_wide_as_it_was_exported(typed):
    writer = PdfWriter(clone_from=BytesIO(form("The Marshal")))
    (field,) = (each for each in widgets(writer.pages[0]) if each.get("/T") == "player")
    field[NameObject("/V")] = TextStringObject(typed)
    del field["/AP"]
    writer.write(saved := BytesIO())
    pdfs_made = (saved.getvalue(), form("The Marshal", player=typed))
    drawn, expected = (ink_in(poppler(each), field["/Rect"]).getbbox() for each in pdfs_made)
    assert drawn[2] - drawn[0] == pytest.approx(expected[2] - expected[0], abs=3)
