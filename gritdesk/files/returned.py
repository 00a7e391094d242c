"""A file as it comes back from the table."""

from dataclasses import dataclass, replace
from pathlib import Path
from uuid import NAMESPACE_OID, uuid5

from gritdesk.files.bundle import Bundle, as_exported
from gritdesk.files.disk import about, read_bytes
from gritdesk.files.opening import is_pdf, open_file
from gritdesk.files.pdf_attachment import PDF_LIMIT
from gritdesk.files.pdf_marks import FilledSheet, Marks, MixedUpForm, read_marks
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.model.documents import Character, Document, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet.omissions import Omitted, Part
from gritdesk_rules.sheet.readback.form import notes_field
from gritdesk_rules.sheet.readback.marking import Marking, game_of
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import listed

_FLATTENED = tr("This sheet was flattened, so the marks on its pages cannot be read. Import the fillable PDF instead.")


@dataclass(frozen=True)
class Returned:
    """What a file holds now. A marked PDF also holds what it was when it was exported."""

    source: str  # the file's name
    bundle: Bundle
    exported: Bundle | None = None
    skipped: tuple[str, ...] = ()  # a sentence for each mark that could not be read or placed
    is_blank: bool = False  # the character was made from the sheet's fields alone
    # A party in the library whose pool was marked on a member's sheet: as it was printed, and with the mark.
    parties: tuple[tuple[Document, Document], ...] = ()


def open_returned(path: Path, library: Scene | None = None) -> list[Returned]:
    """The `library` gives its packs and parties, and its characters to a PDF that has lost its attached file."""
    if not is_pdf(path):
        return [Returned(path.name, each) for each in open_file(path)]
    with about(path):
        data = read_bytes(path, PDF_LIMIT)
    try:
        marks = read_marks(data)
    except Refusal as refusal:
        return _noting(_without_marks(path, refusal), [str(refusal)])
    if marks.is_marked:
        bundles = open_file(path) if marks.has_attachment else []
        with about(path):
            found = _MarkedPdf(path.name, marks, bundles, library or Bundle(()).scene()).returned()
    elif marks.is_flattened and not marks.has_attachment:
        with about(path):
            raise Refusal(_FLATTENED)
    else:
        found = [Returned(path.name, each) for each in open_file(path)]
    return _noting([_with_omissions(each, marks) for each in found], _warnings(marks, found))


def _without_marks(path: Path, cause: Refusal) -> list[Returned]:
    try:
        return [Returned(path.name, each) for each in open_file(path)]
    except Refusal:
        if not isinstance(cause, MixedUpForm):
            raise
    with about(path):
        raise cause


def _with_omissions(returned: Returned, marks: Marks) -> Returned:
    """Only the PDF around it says what was left out of a file of 0.2.0, or of one that is lost."""
    documents = {each.id for each in returned.bundle.documents}
    stated = {each.id: each.omitted for each in marks.sheets if each.id in documents and each.omitted != Omitted()}
    bundle = replace(returned.bundle, omitted={**stated, **returned.bundle.omitted})
    return replace(returned, bundle=bundle)


def _noting(found: list[Returned], warnings: list[str]) -> list[Returned]:
    return [replace(found[0], skipped=(*found[0].skipped, *warnings)), *found[1:]]


def _warnings(marks: Marks, found: list[Returned]) -> list[str]:
    if not marks.is_described and not marks.sheets:
        return [tr("It is as it was exported: marks on this PDF cannot be read.")]
    warnings = [_FLATTENED] if marks.is_flattened else []
    if marks.drawn_on:
        pages = listed(map(str, marks.drawn_on))
        warnings.append(tr("What is drawn or highlighted cannot be read (page {pages}).", pages=pages))
    read = {each.id for returned in found for each in returned.bundle.documents}
    for sheet in marks.sheets:
        if sheet.id not in read and not sheet.is_marked and (name := sheet.fields.get("name")) and name.now:
            warnings.append(tr("{name} is skipped: the sheet has no marks, and no attached file.", name=name.now))
    return warnings


class _MarkedPdf:
    def __init__(self, source: str, marks: Marks, attached: list[Bundle], library: Scene) -> None:
        self._source = source
        self._library = library
        self._sheets = marks.sheets
        if not marks.is_described:  # the sheets were printed in the order of the attached files
            for index, document in enumerate(each for bundle in attached for each in bundle.documents):
                for sheet in self._sheets:
                    if sheet.prefix == (f"sheet{index + 1}." if index else ""):
                        sheet.id = document.id
        self._refuse_twins()
        self._attached = list({each.main.id: self._with_notes(each) for each in attached}.values())

    def _refuse_twins(self) -> None:
        marked = [each.id for each in self._sheets if each.id and each.is_marked]
        if len(set(marked)) < len(marked):
            raise Refusal(tr("this PDF has two marked sheets of one character; import each on its own"))

    def _with_notes(self, bundle: Bundle) -> Bundle:
        """So that what has no place is added to the notes that were left out, and does not replace them."""
        lacking = {each.id for each in self._sheets if Part.NOTES in each.omitted.without}

        def with_notes(document: Document) -> Document:
            stored = self._library.find(document.id) if document.id in lacking else None
            name = notes_field(document)
            return document.but(**{name: getattr(stored, name)}) if type(stored) is type(document) else document

        return replace(bundle, documents=tuple(map(with_notes, bundle.documents)))

    def returned(self) -> list[Returned]:
        carried = {each.id for bundle in self._attached for each in bundle.documents}
        loose = [each for each in self._sheets if each.id not in carried and each.is_marked]
        found = [self._marked(each) for each in self._attached]
        if known := [document for each in loose if (document := self._library.find(each.id))]:
            found += self._matched(known)
        return [*found, *(self._made(each) for each in loose if not self._library.find(each.id))]

    def _matched(self, known: list[Document]) -> list[Returned]:
        """A party goes with its members, so that a pool which is on all their sheets is read once."""
        groups: dict[str, list[Document]] = {}
        for each in known:
            group = self._library.group_of(each)
            groups.setdefault(group.id if group in known else each.id, []).append(each)
        bundles = (
            Bundle(tuple(as_exported(each, self._library, isinstance(group[0], Party)) for each in group))
            for group in groups.values()
        )
        return [self._marked(each, is_attached=False) for each in bundles]

    def _marked(self, bundle: Bundle, is_attached: bool = True) -> Returned:
        identities = [each.id for each in bundle.documents]
        sheets = [each for each in self._sheets if each.id in identities and each.is_marked]
        if not sheets:
            return Returned(self._source, bundle)
        before = self._library.fork()
        self._put(bundle, before)
        if not is_attached or before.group_of(bundle.main).id not in identities:
            for sheet in sheets:
                Marking(before).restate(sheet.id, sheet.fields)
        if is_attached:
            self._put(bundle, before)
        marking = Marking(before.fork())
        skipped: list[str] = []
        for sheet in sheets:
            name = marking.scene.get(sheet.id, Document).title
            skipped += (f"{name} · {line}" for line in marking.apply(sheet.id, sheet.fields))
        others = (each for each in marking.scene.changed.values() if each.id not in identities)
        parties = tuple((before.latest(each), each) for each in others if each != before.latest(each))
        now, then = (
            replace(bundle, documents=tuple(map(each.latest, bundle.documents))) for each in (marking.scene, before)
        )
        return Returned(self._source, now, then, tuple(skipped), parties=parties)

    def _put(self, bundle: Bundle, scene: Scene) -> None:
        for document in bundle.documents:
            scene.put(document.but())

    def _made(self, sheet: FilledSheet) -> Returned:
        """Its id follows from what is written, so the same sheet dropped twice is one character."""
        if not sheet.is_whole or not (sheet.kind or "name" in sheet.fields):
            raise Refusal(tr("this PDF has only some pages of a sheet, and the library lacks its character"))
        scene = self._library.fork()
        identity = str(uuid5(NAMESPACE_OID, repr(sorted((key, each.now) for key, each in sheet.fields.items()))))
        document: Document = Party(id=identity)
        if sheet.kind == Character.kind or "level" in sheet.fields:
            game = scene.games.get(sheet.game) or scene.games[game_of(sheet.fields, scene)]
            document = game.create(identity, "", game.levels[0])
        scene.put(document)
        skipped = Marking(scene).apply(identity, sheet.fields, is_new=True)
        made = scene.latest(document)
        lines = tuple(f"{made.title} · {line}" for line in skipped)
        return Returned(self._source, Bundle((made,)), skipped=lines, is_blank=True)
