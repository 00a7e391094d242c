"""What the Markdown and terminal renderers share: every block as rows of cells, or as lines."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from gritdesk_rules.sheet import blocks as sheet
from gritdesk_rules.sheet.blocks import Block, Sheet, Table
from gritdesk_rules.text.direction import isolated
from gritdesk_rules.text.language import tr


def byline(whole: Sheet) -> str:
    return " · ".join(filter(None, (whole.game, whole.subtitle)))


def parts_of(whole: Sheet) -> Iterator[tuple[str, list[Block]]]:
    """Each section's title and blocks."""
    for section in whole.sections:
        yield section.title, list(_flat(section.blocks))


def _flat(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        yield from _flat(block.left + block.right) if isinstance(block, sheet.Beside) else [block]


def as_table(block: Block) -> Table | None:
    if isinstance(block, sheet.Tiles):
        columns = 3 if any(each.note for each in block.tiles) else 2
        rows = tuple((each.label, each.value, each.note)[:columns] for each in block.tiles if each.label)
        return Table((tr("Name"), tr("Value"), tr("Note"))[:columns], rows)
    if isinstance(block, Table):
        return replace(block, rows=(*block.rows, *(row for _, row in block.fixed))) if block.fixed else block
    return None


def as_lines(block: Block) -> list[str]:
    match block:
        case sheet.Gauge():
            points = "" if block.maximum is None else f"{block.value} / {block.maximum}"
            return [_line(block.label, points, block.working)]
        case sheet.Boxes():
            return [_line(block.label, _boxes(block), block.note)]
        case sheet.Flags():
            flags = "  ".join(f"{'■' if each.on else '□'} {each.label}" for each in block.flags)
            return [_line(block.label, flags) if block.label else flags]
        case sheet.Blanks():
            return [_line(each.label, each.value) for each in block.blanks if each.value]
        case sheet.Chain():
            steps = " → ".join(f"({e.name})" if e.sides == block.current else e.name for e in block.links)
            gives = (each.gives.replace("\n", ", ") for each in block.links if each.sides == block.current)
            return [_line(block.name.value or block.name.label, steps, next(gives, ""))]
        case sheet.Stages():
            return [
                _line(f"▶ {each.label}" if each.key == block.current else each.label, _boxes(each.boxes), each.note)
                for each in block.stages
            ]
        case sheet.Faces():
            faces = (f"{face} {effect}" for face, (effect, _) in enumerate(block.faces, start=1))
            return [_line(block.label, ", ".join(faces))]
        case sheet.Term():
            return _line(block.name, block.text).splitlines()
        case sheet.Text():
            return block.text.splitlines()
    return []


def _boxes(block: sheet.Boxes) -> str:
    marked = min(block.marked, block.total)
    return "■" * marked + "□" * (block.total - marked)


def _line(label: str, value: str, note: str = "") -> str:
    return f"{isolated(label)}: {' · '.join(filter(None, (value, note)))}"
