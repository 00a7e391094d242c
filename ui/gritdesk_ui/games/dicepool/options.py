"""What the lists of this game's controls and editors offer."""

from collections.abc import Iterable

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.attributes import STANDARD
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.gear import die_name
from gritdesk_rules.games.dicepool.settings import all_essences
from gritdesk_rules.games.dicepool.wording import KIND_NAMES
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.widgets.form_dialog import Options

DICE = [(die_name(size), size) for size in reversed(tables.CHAIN[:-1])]
DICE_OR_NONE = [(tr("None"), 0), *DICE]


def shown_options(names: Iterable[str]) -> list[tuple[str, str]]:
    return [(shown(name), name) for name in names]


def editor_options(scene: Scene) -> Options:
    return _with_attributes((*STANDARD, *all_essences(scene.catalog)))


def own_options(hero: DicepoolCharacter) -> Options:
    return _with_attributes(hero.attributes)


def _with_attributes(names: tuple[str, ...]) -> Options:
    attributes = shown_options(names)
    return {
        "type": [(name, kind) for kind, name in KIND_NAMES.items()],
        "die": DICE,
        "weapon": DICE_OR_NONE,
        "armor": DICE_OR_NONE,
        "attributes": attributes,
        "bonuses": attributes,
        "to": shown_options(names[len(STANDARD) :]),
    }
