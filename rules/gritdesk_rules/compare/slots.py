"""If each side has put on another armor, taking all of the file's changes would leave both in use."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from gritdesk_rules.compare.fields import WHOLE, Data
from gritdesk_rules.compare.merge import Comparison, Difference
from gritdesk_rules.compare.origin import Verdict
from gritdesk_rules.model.documents import Character, Document
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import Item
from gritdesk_rules.text.language import tr

_EQUIPPED = "equipped"


@dataclass(frozen=True, eq=False)
class _Swap(Difference):
    """Equips the file's piece in place of the library's."""

    stows: tuple[str, ...] = ()

    def apply(self, data: Data) -> None:
        super().apply(data)
        data["inventory"] = [{**row, _EQUIPPED: False} if row["id"] in self.stows else row for row in data["inventory"]]


def with_one_to_a_slot(comparison: Comparison) -> list[Difference]:
    """Its differences, with a clash for each piece that the file equips in a slot which the library has filled."""
    crowded = _crowded_slots(comparison)
    ours = [each for each in _in_slots(comparison.ours) if each.slot in crowded]
    theirs = {each.id: each for each in _in_slots(comparison.theirs) if each.slot in crowded}
    found: list[Difference] = []
    for each in comparison.differences:
        piece = theirs.get(each.value["id"]) if _is_sure_of_gear(each) and each.value else None
        if piece and each.part in (WHOLE, _EQUIPPED):
            found += _as_clash(comparison, each, piece, [worn for worn in ours if worn.slot == piece.slot])
        else:
            found.append(each)
    return found


def _is_sure_of_gear(difference: Difference) -> bool:
    return difference.aspect.fields == ("inventory",) and difference.verdict == Verdict.NEWER


def _in_slots(document: Document) -> list[Item]:
    items = document.inventory if isinstance(document, Character) else ()
    return [each for each in items if each.equipped and each.slot]


def _crowded_slots(comparison: Comparison) -> Counter[str]:
    if sure := list(filter(_is_sure_of_gear, comparison.differences)):
        with suppress(Refusal):  # the import itself says which changes do not fit together
            versions = (comparison.taking(sure), comparison.ours, comparison.theirs)
            merged, ours, theirs = (Counter(each.slot for each in _in_slots(version)) for version in versions)
            return merged - (ours | theirs)
    return Counter()


def _as_clash(comparison: Comparison, line: Difference, piece: Item, worn: list[Item]) -> Iterator[Difference]:
    """A new piece is no clash in itself, so it arrives stowed."""
    cell = comparison.layout.cell_key(line.aspect, line.row, _EQUIPPED)
    if line.part == WHOLE:
        cells = tuple(each for each in line.cells if each != cell)
        yield replace(line, value={**line.value, _EQUIPPED: False}, cells=cells)
    yield _Swap(
        label=tr("Equipped"),
        ours=", ".join(each.shown_name for each in worn),
        theirs=piece.shown_name,
        aspect=line.aspect,
        row=line.row,
        part=_EQUIPPED,
        value=line.value,
        cells=(cell,),
        verdict=Verdict.CLASH,
        stows=tuple(each.id for each in worn if each.id != piece.id),
    )
