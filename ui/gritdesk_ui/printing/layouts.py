"""The five layouts. Each flows the sheets over leaves, and then puts the leaves on pages."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QLocale, QRectF, QSizeF
from PySide6.QtGui import QTransform

from gritdesk.render.job import Layout, PrintJob, PrintOptions, sheet_prefix
from gritdesk_rules.sheet.blocks import Blanks, Block, Placement, Section, Sheet, Table, Term, Text
from gritdesk_rules.sheet.footnotes import with_marks
from gritdesk_rules.sheet.omissions import Part
from gritdesk_rules.text.assumed import MARK, footnote
from gritdesk_rules.text.language import tr
from gritdesk_ui.printing.blocks.space import Space, Squeeze
from gritdesk_ui.printing.columns import TWO_COLUMNS_FROM
from gritdesk_ui.printing.drawing import Drawing, inset, polyline
from gritdesk_ui.printing.motifs import motif_of
from gritdesk_ui.printing.pagination import Flow
from gritdesk_ui.printing.palette import Palette, palette_of

Progress = Callable[[float], None]  # is told the share that is done, and may raise to cancel
_PAPERS = {"a4": QSizeF(595, 842), "letter": QSizeF(612, 792)}
_LETTER_COUNTRIES = {"US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "PA", "PR", "VE", "SV", "NI", "DO", "BZ"}
_PHONE = QSizeF(312, 640)
_CARD = QSizeF(170, 238)  # 60 by 84 mm, which fits a sleeve for playing cards
_MARGIN = 30  # over 10 mm, which most printers cannot reach
# Type is set at 8 points or more, so these give 7 and 14.
_COMPACT = 0.88
_LARGE = 1.76


@dataclass(frozen=True)
class Leaf:
    """A page of one sheet, a half of one, or a card."""

    drawing: Drawing
    transform: QTransform
    palette: Palette
    prefix: str = ""  # of its fields' names

    def at(self, x: float, y: float) -> "Leaf":
        return replace(self, transform=self.transform * QTransform.fromTranslate(x, y))


@dataclass(frozen=True)
class Page:
    size: QSizeF
    leaves: tuple[Leaf, ...]


def no_progress(share: float) -> None:
    return


def local_paper() -> str:
    name = next((value for each in ("LC_ALL", "LC_PAPER") if (value := os.environ.get(each))), QLocale.system().name())
    return "letter" if name.partition("_")[2][:2] in _LETTER_COUNTRIES else "a4"


def page_size(options: PrintOptions) -> QSizeF:
    paper = _PAPERS[options.paper or local_paper()]
    return {Layout.PHONE: _PHONE, Layout.COMPACT: paper.transposed()}.get(options.layout, paper)


def paginated(job: PrintJob, options: PrintOptions, progress: Progress = no_progress) -> list[Page]:
    size = page_size(options)
    presses = _presses(job, options, progress)
    if options.layout == Layout.CARDS:
        return list(_card_pages([card for press in presses for card in press.cards()], size))
    if options.layout == Layout.COMPACT:
        return list(_compact_pages(list(presses), size))
    scale = _LARGE if options.layout == Layout.LARGE else 1
    margin = 4 if options.layout == Layout.PHONE else _MARGIN
    area = inset(QRectF(0, 0, size.width(), size.height()), margin)
    return [Page(size, (leaf,)) for press in presses for leaf in press.leaves(press.sections, area, scale)]


class _Press:
    """Makes the leaves of one sheet."""

    def __init__(self, sheet: Sheet, index: int, job: PrintJob, options: PrintOptions) -> None:
        self._sheet = with_marks(sheet)
        self._has_marks = self._sheet is not sheet
        self._prefix = sheet_prefix(index)
        self._motif = motif_of(sheet.design)
        self._palette = palette_of(sheet.design, options.save_ink)
        tight = options.layout in (Layout.COMPACT, Layout.CARDS)
        self._space = Space(0, self._motif, job.portraits, options.is_form, tight)
        self.sections = self._sheet.sections

    def leaves(self, sections: Sequence[Section], area: QRectF, scale: float) -> list[Leaf]:
        own = QRectF(0, 0, area.width() / scale, area.height() / scale)
        drawings = self._flowed(sections, own, self._space)
        leaves = []
        for squeeze in list(Squeeze)[1:] if self._space.tight else [Squeeze.LEAN]:
            if len(drawings) in (3, 4):  # worth a squeeze, if that saves a page
                drawings = min(drawings, self._flowed(sections, own, replace(self._space, squeeze=squeeze)), key=len)
        if len(drawings) == 3 and self._space.tight and not self._space.fillable:
            tightest = replace(self._space, squeeze=Squeeze.SMALLEST_RULES)
            drawings = min(drawings, self._flowed(_run_together(sections), own, tightest), key=len)
        for number, drawing in enumerate(drawings, start=1):
            page = self._motif.page(own, self._sheet, number, len(drawings), self._footnote(drawing))
            page.place(drawing, 0, 0)
            transform = QTransform.fromTranslate(area.left(), area.top()).scale(scale, scale)
            leaves.append(Leaf(page, transform, self._palette, self._prefix))
        return leaves

    def _footnote(self, drawing: Drawing) -> str:
        return footnote() if self._has_marks and any(MARK in each for each in drawing.texts()) else ""

    def _flowed(self, sections: Sequence[Section], page: QRectF, space: Space) -> list[Drawing]:
        inside = self._motif.inside(page)
        flow = Flow(inside, space)
        narrow = inside.width() < TWO_COLUMNS_FROM
        flow.put(self._motif.masthead(self._sheet, inside.width(), space.tight or narrow))
        flow.add(sections)
        return flow.leaves(fill_last=not narrow)

    def cards(self) -> Iterator[Leaf]:
        """What is too long for one card goes on to another. A sheet that describes none has its sections cut up."""
        area = QRectF(0, 0, _CARD.width(), _CARD.height())
        for section in self._sheet.cards or map(_as_card, self.sections):
            face, inside = self._motif.card(area, section, self._sheet)
            drawings = self._card_texts(section, inside, roomy=True)
            for drawing in drawings if len(drawings) == 1 else self._card_texts(section, inside, roomy=False):
                card = Drawing()
                card.place(face, 0, 0)
                card.place(drawing, 0, 0)
                self._motif.card_foot(card, area, self._footnote(drawing) or self._sheet.title or self._sheet.game)
                yield Leaf(card, QTransform(), self._palette, self._prefix)

    def _card_texts(self, section: Section, inside: QRectF, roomy: bool) -> list[Drawing]:
        flow = Flow(inside, replace(self._space, roomy=roomy))
        flow.add([section])
        return flow.leaves(fill_last=True)


def _presses(job: PrintJob, options: PrintOptions, progress: Progress) -> Iterator[_Press]:
    for index, sheet in enumerate(job.sheets):
        progress(index / len(job.sheets))
        yield _Press(sheet, index, job, options)


def _compact_pages(presses: list[_Press], size: QSizeF) -> Iterator[Page]:
    """Everyone's first half, and then the rest of each."""
    half = size.width() / 2
    area = QRectF(_MARGIN, _MARGIN, half - _MARGIN - 9, size.height() - 2 * _MARGIN)
    sheets = [
        press.leaves([e for e in map(_abridged, press.sections) if e.blocks], area, _COMPACT) for press in presses
    ]
    leaves = [each[0] for each in sheets] + [leaf for each in sheets for leaf in each[1:]]
    fold = Drawing()
    fold.shape(polyline([(half, _MARGIN), (half, size.height() - _MARGIN)]), "rule", 0.4, dashes=(3, 4))
    for start in range(0, len(leaves), 2):
        pair = (leaf.at(place * (half - _MARGIN + 9), 0) for place, leaf in enumerate(leaves[start : start + 2]))
        yield Page(size, (_guides(fold), *pair))


def _abridged(section: Section) -> Section:
    """Without the rarer rules, and the parts of the story that are not written."""
    blocks: list[Block] = []
    is_story = section.key.startswith(f"{Part.STORY}.")
    for block in section.blocks:
        if is_story and isinstance(block, Blanks):
            blocks += [replace(block, blanks=filled)] if (filled := tuple(e for e in block.blanks if e.value)) else []
        elif isinstance(block, Text) and is_story:
            blocks += [block] if block.text else []
        elif not (isinstance(block, Term) and block.rare):
            blocks.append(block)
    return replace(section, blocks=tuple(blocks))


def _as_paragraphs(block: Block) -> list[Block]:
    """A table of descriptions wastes the room under its short cells."""
    if not isinstance(block, Table) or "description" not in block.columns:
        return [block]
    place = block.columns.index("description")
    paragraphs: list[Block] = []
    for row in (*block.rows, *(cells for _, cells in block.fixed)):
        facts = " · ".join(filter(None, (*row[1:place], *row[place + 1 :])))
        paragraphs.append(Term(row[0], f"({facts}) {row[place]}" if facts else row[place]))
    return paragraphs


def _run_together(sections: Sequence[Section]) -> list[Section]:
    """Abilities, the story and the notes as paragraphs, and the rules under no heading.

    The paragraphs are no longer fields, so a form cannot do this.
    """
    sections = [replace(each, title="") if each.place == Placement.RULES else each for each in sections]
    sections = [
        replace(each, blocks=tuple(x for block in each.blocks for x in _as_paragraphs(block))) for each in sections
    ]
    prose = {
        place: Term(each.title, block.text)
        for place, each in enumerate(sections)
        if each.key.partition(".")[0] in (Part.STORY, Part.NOTES) and isinstance(block := each.blocks[0], Text)
    }
    kept = [each for place, each in enumerate(sections) if place not in prose]
    if terms := tuple(each for each in prose.values() if each.meaning):
        kept.insert(min(prose), Section(tr("Story"), terms))
    return kept


def _as_card(section: Section) -> Section:
    """A card is too narrow for a table, so each row becomes a paragraph."""
    blocks: list[Block] = []
    for block in section.blocks:
        if isinstance(block, Table):
            blocks += (Term(name, " · ".join(filter(None, cells))) for name, *cells in block.rows)
        else:
            blocks.append(block)
    return replace(section, blocks=tuple(blocks), place=Placement.CARD)


def _card_pages(cards: list[Leaf], size: QSizeF) -> Iterator[Page]:
    width = _CARD.width()
    height = _CARD.height()
    left = (size.width() - 3 * width) / 2
    top = (size.height() - 3 * height) / 2
    for start in range(0, len(cards), 9):
        placed = [card.at(left + at % 3 * width, top + at // 3 * height) for at, card in enumerate(cards[start:][:9])]
        rows = -(-len(placed) // 3)
        marks = Drawing()
        for x in (left + column * width for column in range(4)):
            for y in (top - 9, top + rows * height + 2):
                marks.shape(polyline([(x, y), (x, y + 7)]), "ink", 0.5)
        for y in (top + row * height for row in range(rows + 1)):
            for x in (left - 9, left + 3 * width + 2):
                marks.rule(x, y, 7, "ink")
        yield Page(size, (_guides(marks), *placed))


def _guides(drawing: Drawing) -> Leaf:
    return Leaf(drawing, QTransform(), palette_of("", save_ink=True))
