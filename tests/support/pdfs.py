"""Reading a PDF back, as a viewer would."""

import math
from io import BytesIO

import pypdfium2
from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject, TextStringObject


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


def name_of(node):
    parts = [name_of(node["/Parent"])] if "/Parent" in node else []
    return ".".join([*parts, node["/T"]] if "/T" in node else parts)


def mark(path, values, incremental=False, only_state=False, described=True):
    """A box takes True or False, and a choice its option."""
    writer = PdfWriter(path, incremental=True) if incremental else PdfWriter(clone_from=path)
    left = set(values)
    for widget in (each.get_object() for page in writer.pages for each in page.get("/Annots", ())):
        if (name := name_of(widget)) not in values:
            continue
        left.discard(name)
        if widget.get("/FT") == "/Tx":
            widget[NameObject("/V")] = TextStringObject(values[name])
            continue
        state = NameObject("/" + {True: "Yes", False: "Off"}.get(values[name], values[name]))
        widget[NameObject("/AS")] = state if state in widget["/AP"]["/N"] else NameObject("/Off")
        if not only_state:
            (widget if "/T" in widget else widget["/Parent"])[NameObject("/V")] = state
    assert not left
    if not described:
        writer.metadata = None
    writer.write(path)
    return path
