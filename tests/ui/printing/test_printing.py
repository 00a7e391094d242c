"""The pages themselves: what is on them, how large, and where."""

import os
import re
import subprocess
import sys
from collections import defaultdict
from io import BytesIO
from itertools import combinations

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageOps
from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrinter

from gritdesk.files.bundle import Bundle
from gritdesk.files.grit import read_grit
from gritdesk.files.pictures import read_picture
from gritdesk.render.job import Contents, Layout, PrintOptions, blank_job, print_job
from gritdesk.render.markdown import log_markdown, sheet_markdown
from gritdesk_rules.actions.log import Line, LogEntry
from gritdesk_rules.content.choices import asked
from gritdesk_rules.games.registry import games
from gritdesk_rules.games.scores.content import Calling
from gritdesk_rules.model.documents import Character, Framing
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import Item
from gritdesk_rules.sheet.omissions import Part
from gritdesk_ui.printing import printer
from gritdesk_ui.printing.layouts import local_paper, paginated
from gritdesk_ui.printing.output import glyph_warnings, pdf_of, picture_of
from gritdesk_ui.printing.typesetting import BODY, set_lines
from gritdesk_ui.theme import apply_theme
from tests.support import pdfs

pytestmark = pytest.mark.usefixtures("themed")
TEN_MM = 72 / 2.54
SAMPLES = {each.name: each for game in games().values() for each in game.samples()}
ONE_OF_EACH = list({each.game: name for name, each in SAMPLES.items() if isinstance(each, Character)}.values())


def job(sample="The Duelist", **changes):
    bundle = Bundle((SAMPLES[sample].but(**changes),))
    return print_job([(bundle, bundle.scene())])


def pdf(sample="The Duelist", paper="a4", layout=Layout.FULL, **changes):
    return pdf_of(job(sample, **changes), PrintOptions(paper, layout=layout))


def long_pdf(paper, layout=Layout.FULL):
    items = tuple(Item(name=f"item{n}x", note="word " * (n % 40) + f"note{n}x") for n in range(60))
    giant = Item(name="giant", note=" ".join(f"cell{n}x" for n in range(900)))
    notes = " ".join(f"text{n}x" for n in range(1500)) + "\n" * 300 + "W" * 400 + " lastx"
    return pdf(paper=paper, layout=layout, name="Wilhelmina " * 18, inventory=(*items, giant), notes=notes)


def assert_within_margins(data):
    for number in range(len(pdfs.page_texts(data))):
        page = pdfs.picture(data, number)
        left, top, right, bottom = ImageOps.invert(page).getbbox()
        assert min(left, top, page.width - right, page.height - bottom) >= int(TEN_MM)


@pytest.mark.parametrize("sample", ONE_OF_EACH)
@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_a_sample_is_both_sides_of_one_leaf_in_vectors_with_embedded_fonts(sample, paper, size):
    data = pdf(sample, paper)
    front, back = pdfs.reader(data).pages
    assert (pdfs.page_size(data), len(front.images), len(back.images)) == (size, 0, 0)
    fonts = [
        each.get_object()["/DescendantFonts"][0]["/FontDescriptor"] for each in front["/Resources"]["/Font"].values()
    ]
    assert fonts and all("/FontFile2" in font for font in fonts)


def test_each_game_has_a_heading_typeface_of_its_own():
    faces = set()
    for sample in ONE_OF_EACH:
        fonts = pdfs.reader(pdf(sample)).pages[0]["/Resources"]["/Font"].values()
        faces |= {name for font in fonts if "Fira" not in (name := font.get_object()["/BaseFont"].rpartition("+")[2])}
    assert len(faces) == len(games())


@pytest.mark.parametrize("sample", ONE_OF_EACH)
@pytest.mark.parametrize(("layout", "least"), [("full", 8), ("compact", 7), ("cards", 7), ("large", 14), ("phone", 8)])
def test_no_type_is_too_small_and_nothing_leaves_the_paper(sample, layout, least):
    data = pdf(sample, "letter", Layout(layout))
    assert min(size for _, size in pdfs.type_sizes(data)) >= least
    if layout != "phone":
        assert_within_margins(data)


@pytest.mark.parametrize("layout", [Layout.FULL, Layout.COMPACT])
def test_rules_are_9_points_or_more(layout):
    letters, sizes = zip(*pdfs.type_sizes(pdf(layout=layout)), strict=True)
    start = "".join(letters).index("somethingalsogoeswrong")
    assert min(sizes[start : start + 20]) >= 9


@pytest.mark.parametrize(
    ("sample", "sentences"),
    [
        ("The Duelist", ("Advantage token.", "Wear.", "Push.", "Fumble.", "Outside combat.", "For you that is 6.")),
        ("The Marshal", ("Stun 2.", "Parry.", "Groggy.", "You roll 1d8+1d10+4.")),
        ("The Constable", ("Fighter ignores 1 and 2.", "Surprise.", "Prevent death.")),
        ("The Hedge Knight", ("You roll 3d8.", "Flicker.", "Patient Guard")),
    ],
)
def test_the_terms_are_explained_with_the_characters_numbers(sample, sentences):
    text = pdfs.words(pdf(sample))
    assert [each for each in sentences if each not in text] == []


def test_the_rules_follow_the_house_rules_and_a_blank_has_nobodys_numbers():
    text = pdfs.words(pdf(house_rules={"dicepool.mode": "hardcore", "dicepool.wears_on": 2}))
    assert "dice of 5 or more" in text and "On 2 or less" in text and "Here it is 2, in place of 3" in text
    assert "For you" not in pdfs.words(pdf_of(blank_job("dicepool", Bundle(()).scene()), PrintOptions()))


def test_a_class_prints_what_was_picked_and_not_what_is_still_to_come():
    choices = [{"options": ["+1 REA", "+1 CHA"]}, {"level": 9, "options": ["+2 WIL", "+2 MOV"]}]
    calling = Calling.model_validate({"name": "Adept", "choices": choices})
    (question,) = asked(SAMPLES["The Marshal"], [calling])
    text = pdfs.words(pdf("The Marshal", calling=calling, picks={question.key: "CHA +1"}))
    assert ("Adept. Add 1 to CHA." in text, "1 to REA" in text, "2 to WIL" in text) == (True, False, False)


def test_the_portrait_is_framed_as_chosen_and_can_be_left_out():
    image = Image.new("RGB", (200, 800), "red")
    image.paste("blue", (0, 400, 200, 800))
    image.save(data := BytesIO(), "PNG")
    picture = read_picture(data.getvalue())

    def printed(y, *without):
        hero = SAMPLES["The Duelist"].but(portrait=picture.hash, framing=Framing(y=y))
        bundle = Bundle((hero,), {picture.hash: picture})
        return pdfs.reader(
            pdf_of(print_job([(bundle, bundle.scene())], contents=Contents(frozenset(without))), PrintOptions())
        )

    top, foot = (printed(y).pages[0].images[0].image.convert("RGB").getpixel((9, 9)) for y in (0, 1))
    assert top[0] > 200 > top[2] and foot[2] > 200 > foot[0]
    bare = printed(0, Part.PORTRAIT)
    assert len(bare.pages[0].images) == 0 and not read_grit(next(bare.attachment_list).content).pictures


def test_compact_sheets_stand_two_to_a_page():
    bundles = [Bundle((SAMPLES[name],)) for name in ("The Duelist", "The Marshal")]
    data = pdf_of(print_job([(each, each.scene()) for each in bundles]), PrintOptions("a4", layout=Layout.COMPACT))
    fronts, backs = pdfs.page_texts(data)
    assert (pdfs.page_size(data), "Rapier" in fronts, "Slug carbine" in fronts) == ((842, 595), True, True)
    assert "Fumble" in backs and "Parry" in backs


def test_cards_hold_techniques_and_gear():
    (text,) = pdfs.page_texts(pdf(layout=Layout.CARDS))
    assert [name for name in ("DUELING POISE", "RAPIER", "BRIGANDINE", "Signet ring") if name not in text] == []


@pytest.mark.parametrize(("paper", "layout"), [("a4", "full"), ("letter", "compact"), ("a4", "large")])
def test_long_content_flows_on_within_the_margins(paper, layout):
    data = long_pdf(paper, Layout(layout))
    texts = pdfs.page_texts(data)
    words = set(re.findall(r"[a-z]+\d*x", " ".join(texts)))
    counts = {"item": 60, "note": 60, "cell": 900, "text": 1500}
    assert words >= {f"{kind}{n}x" for kind, count in counts.items() for n in range(count)} | {"lastx"}
    assert min(map(len, texts)) > 150
    assert_within_margins(data)


def test_an_overflowing_row_keeps_its_heading_and_company():
    for count in range(48, 62):
        texts = pdfs.page_texts(pdf(inventory=tuple(Item(name=f"item{n}x") for n in range(count))))
        for text in (each for each in texts if re.search(r"item\d", each)):
            assert "INVENTORY" in text and "Qty" in text and len(re.findall(r"item\d+x", text)) > 1


def test_no_text_overlaps():
    for data in (long_pdf("a4"), *(pdf(sample) for sample in ONE_OF_EACH)):
        for page in pypdfium2.PdfDocument(data):
            text = page.get_textpage()
            cells = defaultdict(list)
            for index in range(text.count_chars()):
                box = text.get_charbox(index)
                for corner in {(x // 12, y // 12) for x in box[::2] for y in box[1::2]}:
                    cells[corner].append((index, box))
            for (at, one), (later, other) in (pair for near in cells.values() for pair in combinations(near, 2)):
                across, down = (min(one[i + 2], other[i + 2]) - max(one[i], other[i]) for i in (0, 1))
                assert later - at == 1 or min(across, down) < 1  # neighbours may be kerned


@pytest.mark.parametrize("sample", ONE_OF_EACH)
def test_saving_ink_leaves_no_colour(sample):
    image = picture_of(paginated(job(sample), PrintOptions(save_ink=True)), 0.6)
    assert image.allGray() and not picture_of(paginated(job(sample), PrintOptions()), 0.6).allGray()


@pytest.mark.parametrize("sample", ONE_OF_EACH)
def test_polish_cyrillic_and_greek_print_in_the_bundled_fonts(sample):
    text = "Zażółć gęślą, Привет, Ωμέγα, office fjord"
    data = pdf(sample, name="Ωμέγα Жук", notes=text)
    assert text in pdfs.words(data)
    fonts = pdfs.reader(data).pages[0]["/Resources"]["/Font"].values()
    assert all(re.search("FiraSans|IBMPlex|BlackOps|Chakra|Cardo", font.get_object()["/BaseFont"]) for font in fonts)
    assert glyph_warnings(paginated(job(sample, notes=text), PrintOptions())) == []


def test_a_hebrew_sentence_with_a_latin_word_reads_from_the_right():
    (line,) = set_lines("שלום Bob להתראות", BODY, 300)
    first, latin, last = (line.laid.cursorToX(place)[0] for place in (1, 6, 12))
    assert line.right_to_left and first > latin > last
    assert not set_lines("\u2068דנה\u2069 rests.", BODY, 300)[0].right_to_left


def test_a_script_that_no_font_has_gives_one_warning_and_empty_boxes(qtlog, capfd):
    salt = "नमक"
    pages = paginated(job(notes=f"{salt} \U0010fffd"), PrintOptions())
    (warning,) = glyph_warnings(pages)
    assert "U+10FFFD" in warning and (qtlog.records, capfd.readouterr().err) == ([], "")
    if "U+0928" in warning:  # this computer has no Devanagari
        boxes, printed = (pdfs.picture(pdf(notes=notes)) for notes in ("\U0010fffd" * 3, salt))
        assert ImageChops.difference(boxes, printed).getbbox() is None


def test_the_printer_gets_the_range_and_the_order_that_were_asked_for(tmp_path):
    pages = paginated(job(), PrintOptions("a4", layout=Layout.LARGE))
    device = QPrinter()
    device.setOutputFileName(str(tmp_path / "printed.pdf"))
    device.setPageRanges(QPageRanges.fromString("2-4"))
    device.setPageOrder(QPrinter.PageOrder.LastPageFirst)
    printer.send(device, pages)
    assert re.findall(r"GritDesk · (\d) of", pdfs.words(tmp_path / "printed.pdf")) == ["4", "3", "2"]
    device.setPageRanges(QPageRanges.fromString("90"))
    with pytest.raises(Refusal, match="only"):
        printer.send(device, pages)


def test_the_theme_does_not_reach_the_page(qapp):
    light = pdfs.picture(pdf())
    apply_theme(qapp, "dark", 150)
    dark = pdfs.picture(pdf())
    apply_theme(qapp, "light")
    assert light.tobytes() == dark.tobytes()


@pytest.mark.parametrize(("locale", "paper"), [("en_US.UTF-8", "letter"), ("fr_CA", "letter"), ("pl_PL.UTF-8", "a4")])
def test_paper_follows_the_locale(monkeypatch, locale, paper):
    monkeypatch.setenv("LC_ALL", locale)
    assert local_paper() == paper


def test_an_export_that_shows_its_progress_is_saved(samples, tmp_path, monkeypatch):
    monkeypatch.setattr("gritdesk_ui.printing.exporting.PROGRESS_DELAY", 0)
    samples.open("The Night Watch", "Print")
    samples.click("Save PDF…")
    samples.choose_file(tmp_path / "party.pdf")
    assert len(pdfs.page_texts(tmp_path / "party.pdf")) > 4


def test_assumed_values_have_one_mark_and_each_page_with_one_has_one_footnote():
    back = pdfs.page_texts(pdf(notes="Dead (assumed)"))[1]
    assert back.lower().count("assumed") == 1 and back.count("*") > 5 and "* Assumed, not the rulebook's" in back
    assert "Dead (assumed)" in pdfs.words(pdf(notes="Dead (assumed)"))
    assert "Assumed" not in pdfs.page_texts(pdf("The Constable", notes="5 * 3"))[0]


def test_markdown_of_a_sheet_and_of_a_log_has_one_footnote():
    log = log_markdown("Ada", [LogEntry(title="Rest", lines=(Line(text="Removes 2 (assumed)."),))] * 2)
    for text in (sheet_markdown(job("The Hedge Knight").sheets[0]), log):
        assert text.lower().count("assumed") == 1 and text.endswith("\\* Assumed, not the rulebook's\n")
    assert log.count("Removes 2\\*.") == 2


COMPACT_SHEETS = """
import sys
from gritdesk.cli import main
game, folder = sys.argv[1:]
for seed in "0123":
    main(["new", game, "--level", "10", "--seed", seed, "-o", f"{folder}/{seed}.grit"])
    for paper in ("a4", "letter"):
        flags = ["--layout", "compact", "--paper", paper, "-o", f"{folder}/{seed}{paper}.pdf"]
        main(["export", f"{folder}/{seed}.grit", *flags])
"""


@pytest.mark.parametrize("game", games())
@pytest.mark.parametrize("language", ["en", "de"])
def test_a_compact_sheet_of_level_10_is_one_page(game, language, tmp_path):
    environment = os.environ | {"GRITDESK_LANG": language}
    subprocess.run([sys.executable, "-c", COMPACT_SHEETS, game, tmp_path], env=environment, check=True)
    assert [len(pdfs.page_texts(each)) for each in tmp_path.glob("*.pdf")] == [1] * 8
    assert min(size for _, size in pdfs.type_sizes(tmp_path / "0a4.pdf")) >= 7
