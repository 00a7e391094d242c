"""Reading a PDF back, as a viewer would."""

import math
from io import BytesIO

import pypdfium2
from pypdf import PdfReader


def page_texts(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


def words(pdf):
    """All its text on one line."""
    return " ".join(" ".join(page_texts(pdf)).split())


def picture(pdf, number=0, scale=1):
    document = pypdfium2.PdfDocument(pdf)
    document.init_forms()
    return document[number].render(scale=scale).to_pil().convert("L")


def page_size(pdf):
    return tuple(round(each) for each in pypdfium2.PdfDocument(pdf)[0].get_size())


def reader(pdf):
    return PdfReader(BytesIO(pdf) if isinstance(pdf, bytes) else pdf, strict=True)


def fields(pdf):
    """The value of each, by its dotted name."""
    return {name: each.get("/V") for name, each in reader(pdf).get_fields().items() if "/FT" in each}


def type_sizes(pdf):
    """The size on the page of each letter, in points."""
    sizes = []
    for page in pypdfium2.PdfDocument(pdf):
        text = page.get_textpage()
        matrix = pypdfium2.raw.FS_MATRIX()
        for index in range(text.count_chars()):
            if (letter := text.get_text_range(index, 1)).strip():
                pypdfium2.raw.FPDFText_GetMatrix(text, index, matrix)
                size = pypdfium2.raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.c, matrix.d)
                sizes.append((letter, round(size, 2)))
    return sizes
