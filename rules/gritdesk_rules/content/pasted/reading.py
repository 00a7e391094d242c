"""From pasted text to drafts of one kind of entry. The whole text stays in their descriptions."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby

from gritdesk_rules.content.drafts import Data, EntryDraft
from gritdesk_rules.content.entries import Catalog, Content
from gritdesk_rules.content.gear import GearEntry
from gritdesk_rules.content.pasted.cleaning import Block, blocks_of, plain_lines
from gritdesk_rules.content.pasted.fields import EntryReader, columns_of_levels, fields_by_label, kinds_of
from gritdesk_rules.content.pasted.tables import Cells, class_table, table_rows
from gritdesk_rules.content.references import Reference, markers
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr

MAX_CHARACTERS = 100_000
MAX_ENTRIES = 200
_SECTIONS = ("powers", "class powers", "species powers", "talents", "spells", "kräfte", "talente", "zauber")


def read_pasted(
    text: str,
    model: type[Content],
    catalog: Catalog,
    models: Sequence[type[Content]],
    respell: Callable[[Data], Data] = dict,
) -> list[EntryDraft]:
    """`models` are the kinds of content of the game. A class or species takes the entries after it as its own."""
    if len(text) > MAX_CHARACTERS:
        raise Refusal(tr("Paste {most:,} characters at most at a time.", most=MAX_CHARACTERS))
    lines = plain_lines(text)
    if not any(lines):
        raise Refusal(tr("Paste some text first."))
    if issubclass(model, GearEntry) and (rows := table_rows(lines, fields_by_label(model))):
        _refuse_too_many(rows)
        first = next(filter(None, lines))
        return [_from_row(name, cells, EntryReader(model, catalog, models, respell), first) for name, cells in rows]
    levels, places = class_table(lines, columns) if (columns := columns_of_levels(model)) else ([], range(0))
    table = [lines[place] for place in places if lines[place]]
    lines = ["" if place in places else each for place, each in enumerate(lines)]
    inner = _granted_model(model, models)
    read = [model, inner] if inner else [model]
    labels = [label for each in read for label in fields_by_label(each)]
    if inner:  # such a heading only says that the powers begin
        lines = ["" if each.lower().rstrip(":") in _SECTIONS else each for each in lines]
    blocks = blocks_of(lines, labels, kinds_of(read[-1]))
    _refuse_too_many(blocks)
    if not inner:
        return [_from_block(each, EntryReader(model, catalog, models, respell)) for each in blocks]
    drafts: list[EntryDraft] = []
    for owner, *granted in _families(blocks):
        inside = [(each, _from_block(each, EntryReader(inner, catalog, models, respell))) for each in granted]
        reader = EntryReader(model, catalog, models, respell)
        if table and not drafts:
            reader.offer("levels", levels, table[0])
            owner.paragraphs += table
        drafts.append(_with_inner(_from_block(owner, reader), inside))
    return drafts


def _refuse_too_many(found: Sequence[object]) -> None:
    if len(found) > MAX_ENTRIES:
        raise Refusal(tr("Paste {most} entries at most at a time.", most=MAX_ENTRIES))


def _granted_model(model: type[Content], models: Sequence[type[Content]]) -> type[Content] | None:
    """What a class or species gives. Gear and powers can grant entries too, but a book does not list them beneath."""
    if not model.kind.endswith((".classes", ".species")):
        return None
    return next((each for each in models if each.kind == model.grants_kind), None)


def _families(blocks: list[Block]) -> list[list[Block]]:
    """Each owner with what follows it. Where powers have their kind in brackets, a name without one begins another."""
    if not blocks or blocks[0].note:
        blocks = [Block(), *blocks]  # the text began with a power, so the owner's name is left to type
    powers_have_notes = any(each.note for each in blocks)
    families = [[blocks[0]]]
    for place, block in enumerate(blocks[1:], start=1):
        has_powers_beneath = place + 1 < len(blocks) and bool(blocks[place + 1].note)
        is_another = powers_have_notes and not block.note and has_powers_beneath and _states_a_formula(block)
        if is_another:
            families.append([replace(block, level=0, pick=0)])
        else:
            families[-1].append(block)
    return families


def _states_a_formula(block: Block) -> bool:
    return any(each.upper().startswith(("GRT:", "GRT =")) for each in block.paragraphs)


def _from_row(name: str, cells: Cells, reader: EntryReader, first_line: str) -> EntryDraft:
    reader.read_kind(first_line)
    lines = [f"{heading}: {value}" for heading, value in cells]
    for (heading, value), line in zip(cells, lines, strict=True):
        reader.read_fact(heading, value, line)
    return reader.draft(name, "\n".join(lines))


def _from_block(block: Block, reader: EntryReader) -> EntryDraft:
    reader.read_note(block.note)
    if block.level > 1:
        reader.offer("level", block.level, tr("Level {level}", level=block.level))
    reader.read_paragraphs(block.paragraphs, block.name)
    text = "\n".join(block.paragraphs)
    is_only_its_kind = reader.has("type") and len(block.note.split()) == 1
    return reader.draft(block.name, text if not block.note or is_only_its_kind else f"({block.note}) {text}".strip())


def _with_inner(owner: EntryDraft, inside: list[tuple[Block, EntryDraft]]) -> EntryDraft:
    """Those of a later level, or to pick from, become choices. The rest come with it from the start."""
    granted = Reference(owner.model.grants_kind)
    own_list = next((key for key, marker in markers(owner.model).items() if marker == granted), "")
    data = dict(owner.data)
    for (level, pick), group in groupby(inside, key=lambda each: (each[0].level, each[0].pick)):
        drafts = [draft for _, draft in group]
        if own_list and level <= 1 and not pick:
            data[own_list] = [*data.get(own_list, ()), *drafts]
        elif pick:
            choice = {"level": level, "pick": min(pick, len(drafts)), "grants": drafts}
            data["choices"] = [*data.get("choices", ()), choice]
        else:  # a choice with one option is simply given
            data["choices"] = [*data.get("choices", ()), *({"level": level, "grants": [each]} for each in drafts)]
    return replace(owner, data=data)
