"""Adding objects to a PDF that Qt has just written, as an incremental update.

This reads only Qt's own plain layout. pypdf could do it, but importing it takes longer than drawing a sheet, and it
writes a form's several hundred objects too slowly for the window.
"""

import re
import zlib

_ANNOTATED_PAGE = re.compile(rb"\n(\d+) 0 obj\n<<\n/Type /Page\n.*?/Annots (\d+) 0 R", re.DOTALL)


def text(value: str) -> str:
    return f"<FEFF{value.encode('utf-16-be', 'replace').hex()}>"


def references(numbers: list[int]) -> str:
    return f"[{' '.join(f'{each} 0 R' for each in numbers)}]"


class Update:
    def __init__(self, pdf: bytes) -> None:
        self._pdf = pdf
        trailer = pdf[pdf.rindex(b"trailer") :].decode("ascii")
        self._entries, _, rest = trailer[trailer.index("<<") + 2 :].rpartition(">>")
        self._previous = int(rest.split()[1])
        self._next, self.info, self.catalog = map(self._in_trailer, ("/Size", "/Info", "/Root"))
        self._objects: dict[int, bytes] = {}

    def _in_trailer(self, key: str) -> int:
        return int(self._entries.partition(key)[2].split()[0])

    def pages(self) -> list[tuple[int, int]]:
        """Each page's object, and that of its list of annotations."""
        return [(int(page), int(annotations)) for page, annotations in _ANNOTATED_PAGE.findall(self._pdf)]

    def reserve(self) -> int:
        self._next += 1
        return self._next - 1

    def put(self, number: int, body: str) -> int:
        self._objects[number] = body.encode("ascii")
        return number

    def add(self, body: str) -> int:
        return self.put(self.reserve(), body)

    def add_stream(self, entries: str, data: bytes, packed: bool = False) -> int:
        """`packed` data has been through zlib already."""
        number = self.reserve()
        data = data if packed else zlib.compress(data, 1)
        head = f"<<{entries}/Filter/FlateDecode/Length {len(data)}>>\nstream\n"
        self._objects[number] = head.encode("ascii") + data + b"\nendstream"
        return number

    def extend(self, number: int, entries: str) -> None:
        """Adds entries to a dictionary of Qt's, in place of any references that it has under their keys."""
        if (body := self._objects.get(number)) is None:
            start = self._pdf.index(b"<<", self._pdf.index(f"\n{number} 0 obj\n".encode()))
            body = self._pdf[start : self._pdf.index(b">>\nendobj", start) + 2]
        key = entries.split()[0].encode("ascii")
        self._objects[number] = re.sub(key + rb" \d+ 0 R", b"", body)[:-2] + entries.encode("ascii") + b">>"

    def written(self) -> bytes:
        parts = [self._pdf]
        table = ["xref\n0 1\n0000000000 65535 f \n"]
        offset = len(self._pdf)
        for number, body in sorted(self._objects.items()):
            table.append(f"{number} 1\n{offset:010} 00000 n \n")
            parts.append(b"%d 0 obj\n%s\nendobj\n" % (number, body))
            offset += len(parts[-1])
        entries = re.sub(r"/Size \d+", f"/Size {self._next}", self._entries)
        table.append(f"trailer\n<<{entries}/Prev {self._previous}>>\nstartxref\n{offset}\n%%EOF\n")
        return b"".join(parts) + "".join(table).encode("ascii")


def attach(update: Update, files: dict[str, bytes]) -> None:
    names = []
    for name, data in sorted(files.items()):
        stream = update.add_stream(f"/Type/EmbeddedFile/Subtype/application#2Fjson/Params<</Size {len(data)}>>", data)
        file = update.add(f"<</Type/Filespec/F{text(name)}/UF{text(name)}/EF<</F {stream} 0 R>>>>")
        names.append(f"{text(name)} {file} 0 R")
    update.extend(update.catalog, f"/Names <</EmbeddedFiles<</Names[{' '.join(names)}]>>>>")
