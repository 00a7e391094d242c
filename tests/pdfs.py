"""Reading a PDF back, as a viewer would."""

import pypdfium2


def page_texts(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


def picture(pdf, number=0, scale=1):
    document = pypdfium2.PdfDocument(pdf)
    document.init_forms()
    return document[number].render(scale=scale).to_pil().convert("L")


def page_size(pdf):
    return tuple(round(each) for each in pypdfium2.PdfDocument(pdf)[0].get_size())
