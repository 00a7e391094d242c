"""Short plain text for a chat: a roll, or a stat block."""

from collections.abc import Iterable

from gritdesk.render.terminal import harmless
from gritdesk_rules.actions.log import Line, LogEntry
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.model.documents import Character, Document, Party
from gritdesk_rules.sharing.copies import log_for_players
from gritdesk_rules.sheet.assembly import status_of
from gritdesk_rules.text.language import tr


def roll_text(entries: Iterable[LogEntry]) -> str:
    lines = []
    for entry in log_for_players(entries):
        lines.append(f"{entry.title}: {entry.headline}" if entry.headline else entry.title)
        lines += map(_with_its_dice, entry.lines)
    return _joined(lines)


def _with_its_dice(line: Line) -> str:
    dice = ", ".join(str(face.value) for face in line.faces)
    return f"[{dice}] {line.text}".rstrip() if dice else line.text


def stat_block(document: Document, scene: Scene) -> str:
    """Of a party, one for each member."""
    blocks = [_block(each, scene) for each in scene.members(document)]
    return "\n\n".join([harmless(document.title), *blocks] if isinstance(document, Party) else blocks)


def _block(character: Character, scene: Scene) -> str:
    game = scene.game(character)
    lines = [
        f"{character.title} · {game.summary(character)}",
        status_of(character, scene),
        " · ".join(f"{each.label} {each.value}" for each in game.key_numbers(character, scene)),
    ]
    if gear := [each.shown_name for each in character.equipped_items if each.entry]:
        lines.append(tr("Equipped: {names}", names=", ".join(gear)))
    if abilities := [each.shown_name for each in character.abilities]:
        lines.append(tr("Abilities: {names}", names=", ".join(abilities)))
    if conditions := [each.shown_name for each in character.conditions if each.on]:
        lines.append(tr("Conditions: {names}", names=", ".join(conditions)))
    return _joined(lines)


def _joined(lines: Iterable[str]) -> str:
    return "\n".join(harmless(each) for each in lines if each)
