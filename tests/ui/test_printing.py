import re
from collections import defaultdict
from io import BytesIO
from itertools import combinations

import pypdfium2
import pytest
from PIL import ImageOps
from pypdf import PdfReader

from gritdesk.files.bundle import Bundle
from gritdesk.render.job import PrintOptions, print_job
from gritdesk_rules.core.documents import Item
from gritdesk_rules.dicepool.generate import duelist
from gritdesk_ui.printing.output import glyph_warnings, local_paper, pdf_of
from gritdesk_ui.theme import apply_theme
from tests import pdfs

pytestmark = pytest.mark.usefixtures("themed")
TEN_MM = 72 / 2.54


def job(**changes):
    bundle = Bundle((duelist().but(**changes),))
    return print_job([(bundle, bundle.scene())])


def pdf(paper="a4", **changes):
    return pdf_of(job(**changes), PrintOptions(paper))


def long_pdf(paper):
    items = tuple(Item(name=f"item{n}x", note="word " * (n % 40) + f"note{n}x") for n in range(120))
    giant = Item(name="giant", note=" ".join(f"cell{n}x" for n in range(900)))
    notes = " ".join(f"text{n}x" for n in range(3000)) + "\n" * 300 + "W" * 400 + " lastx"
    return pdf(paper, name="Wilhelmina " * 18, inventory=(*items, giant), notes=notes)


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_a_sample_is_one_page_of_vectors_with_embedded_fonts(paper, size):
    data = pdf(paper)
    (page,) = PdfReader(BytesIO(data)).pages
    assert (pdfs.page_size(data), len(page.images)) == (size, 0)
    fonts = [
        font.get_object()["/DescendantFonts"][0]["/FontDescriptor"] for font in page["/Resources"]["/Font"].values()
    ]
    assert fonts and all("/FontFile2" in font for font in fonts)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_long_content_flows_on_within_the_margins(paper):
    data = long_pdf(paper)
    texts = pdfs.page_texts(data)
    words = set(re.findall(r"[a-z]+\d*x", " ".join(texts)))
    counts = {"item": 120, "note": 120, "cell": 900, "text": 3000}
    assert words >= {f"{kind}{n}x" for kind, count in counts.items() for n in range(count)} | {"lastx"}
    assert min(map(len, texts)) > 150
    for number in range(len(texts)):
        page = pdfs.picture(data, number)
        left, top, right, bottom = ImageOps.invert(page).getbbox()
        assert min(left, top, page.width - right, page.height - bottom) >= TEN_MM


def test_no_text_overlaps():
    for page in pypdfium2.PdfDocument(long_pdf("a4")):
        text = page.get_textpage()
        boxes = [text.get_charbox(index) for index in range(text.count_chars())]
        cells = defaultdict(list)
        for box in boxes:
            for corner in {(x // 12, y // 12) for x in box[::2] for y in box[1::2]}:
                cells[corner].append(box)
        for one, other in (pair for near in cells.values() for pair in combinations(near, 2)):
            across, down = (min(one[i + 2], other[i + 2]) - max(one[i], other[i]) for i in (0, 1))
            assert min(across, down) < 1


def test_polish_cyrillic_and_greek_print_in_the_bundled_fonts():
    text = "Zażółć gęślą, Привет, Ωμέγα, office fjord"
    data = pdf(name="Ωμέγα Жук", notes=text)
    assert text in pdfs.page_texts(data)[0]
    fonts = PdfReader(BytesIO(data)).pages[0]["/Resources"]["/Font"].values()
    assert all(re.search("FiraSans|IBMPlexSerif", font.get_object()["/BaseFont"]) for font in fonts)
    assert glyph_warnings(job(notes=text)) == []


def test_a_character_that_no_font_has_gives_a_warning():
    assert "U+10FFFD" in glyph_warnings(job(notes="\U0010fffd"))[0]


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
