"""What Qt's PDF writer cannot do: form fields and attachments, laid on afterwards with pypdf."""

from collections import Counter
from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import Any

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    FloatObject,
    NameObject,
    NumberObject,
    PdfObject,
    TextStringObject,
)

from gritdesk_ui.printing.canvas import FormField

_PRINTABLE, _MULTILINE = 4, 1 << 12


def _pdf(value: Any) -> Any:
    """Plain Python as PDF objects. A string is a name; text must come as a TextStringObject."""
    if isinstance(value, PdfObject):
        return value
    if isinstance(value, dict):
        return DictionaryObject({NameObject(key): _pdf(each) for key, each in value.items()})
    if isinstance(value, list):
        return ArrayObject(map(_pdf, value))
    return (
        NameObject(value)
        if isinstance(value, str)
        else NumberObject(value)
        if isinstance(value, int)
        else FloatObject(value)
    )


def finish(pdf: bytes, fields: Sequence[FormField], values: bytes, attachments: Mapping[str, bytes]) -> bytes:
    """`values` has a page for each text field, with its value drawn in its place. That becomes the field's
    appearance, since a viewer's own fonts would show anything but Latin as question marks."""
    writer = PdfWriter(clone_from=BytesIO(pdf))
    drawn = iter(PdfReader(BytesIO(values)).pages if values else ())
    seen: Counter[str] = Counter()
    widgets = []
    for field in fields:
        page, area = writer.pages[field.page], field.area
        left, bottom = area.left(), float(page.mediabox.height) - area.bottom()
        name = field.name.replace(".", " ")
        seen[name] += 1
        widget = {
            "/Type": "/Annot",
            "/Subtype": "/Widget",
            "/F": _PRINTABLE,
            "/T": TextStringObject(name if seen[name] == 1 else f"{name} ({seen[name]})"),
            "/Rect": [left, bottom, left + area.width(), bottom + area.height()],
            "/P": page.indirect_reference,
        }
        widget |= (
            _check_box(writer, field)
            if isinstance(field.value, bool)
            else _text(writer, field, next(drawn), left, bottom)
        )
        widgets.append(writer._add_object(_pdf(widget)))
        page.setdefault(NameObject("/Annots"), ArrayObject())
        page["/Annots"].append(widgets[-1])  # type: ignore[attr-defined]
    if widgets:
        fonts = {
            key: writer._add_object(_pdf({"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": base, **more}))
            for key, base, more in (
                ("/Helv", "/Helvetica", {"/Encoding": "/WinAnsiEncoding"}),
                ("/ZaDb", "/ZapfDingbats", {}),
            )
        }
        form = {"/Fields": widgets, "/DR": {"/Font": fonts}, "/DA": TextStringObject("/Helv 9 Tf 0 g")}
        writer.root_object[NameObject("/AcroForm")] = writer._add_object(_pdf(form))
    for name, data in attachments.items():
        writer.add_attachment(name, data)
    output = BytesIO()
    writer.write(output)
    return output.getvalue()


def _appearance(writer: PdfWriter, field: FormField, drawing: bytes, resources: Any = None) -> Any:
    stream = DecodedStreamObject()
    stream.set_data(drawing)
    box = [0, 0, field.area.width(), field.area.height()]
    stream.update(_pdf({"/Type": "/XObject", "/Subtype": "/Form", "/BBox": box, "/Resources": resources or {}}))
    return writer._add_object(stream.flate_encode())


def _check_box(writer: PdfWriter, field: FormField) -> dict[str, Any]:
    low, high = field.area.width() * 0.2, field.area.width() * 0.8
    cross = (
        f"0.1 G 1.2 w 1 J {low:.2f} {low:.2f} m {high:.2f} {high:.2f} l {low:.2f} {high:.2f} m {high:.2f} {low:.2f} l S"
    )
    state = "/Yes" if field.value else "/Off"
    return {
        "/FT": "/Btn",
        "/V": state,
        "/AS": state,
        "/DA": TextStringObject("/ZaDb 0 Tf 0 g"),
        "/MK": {"/CA": TextStringObject("8")},
        "/AP": {"/N": {"/Yes": _appearance(writer, field, cross.encode()), "/Off": _appearance(writer, field, b"")}},
    }


def _text(writer: PdfWriter, field: FormField, drawn: PageObject, left: float, bottom: float) -> dict[str, Any]:
    contents = drawn.get_contents()
    drawing = f"1 0 0 1 {-left:.3f} {-bottom:.3f} cm\n".encode() + (
        contents.get_data() if contents is not None else b""
    )
    return {
        "/FT": "/Tx",
        "/Ff": _MULTILINE * field.multiline,
        "/V": TextStringObject(str(field.value).rstrip("\n")),
        "/DA": TextStringObject(f"/Helv {9 if field.multiline else 14} Tf 0 g"),
        "/AP": {"/N": _appearance(writer, field, drawing, drawn["/Resources"].clone(writer))},
    }
