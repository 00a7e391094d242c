"""What the write-your-own forms offer in place of typing."""

from collections.abc import Iterable, Sequence

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.entries import Content
from gritdesk_rules.games.scores import wording
from gritdesk_rules.games.scores.build.starting import Kit
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.content import Armor, Calling, Condition, Gear, Power, Species, Weapon
from gritdesk_rules.games.scores.notation import OPPONENTS_DICE, SCORES
from gritdesk_rules.games.scores.targets import CHECKS, NamedCheck
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.binding.pickers import OptionsFor
from gritdesk_ui.widgets.inputs.editors import Offered, Options


def check_options(
    labels: dict[str, str], of_packs: Sequence[NamedCheck], keys: Iterable[str] = SCORES
) -> list[tuple[str, tuple[str, str]]]:
    """Each score and then its named checks, as the score's key and the check."""
    return [
        (f"{labels[key]}/{shown(check)}" if check else labels[key], (key, check))
        for key in keys
        for check in ("", *CHECKS[key], *(each.name for each in of_packs if each.score == key))
    ]


def editor_options(scene: Scene, rules: Ruleset = wording.AS_IN_THE_BOOK) -> Options:
    def catalog(model: type[Content]) -> Offered:
        return [(each.shown_name, each.name) for each in scene.catalog(model)]

    labels = wording.labels(rules)
    checks = check_options(labels, scene.catalog(NamedCheck))
    none = (tr("None"), "")
    return {
        **{key.lower(): [(f"d{size}", size) for size in OPPONENTS_DICE] for key in SCORES},
        "to": [(label, target) for target, label in labels.items()],
        "best": [(labels[key], key) for key in SCORES],
        "resist": [none, *((label, check or key) for label, (key, check) in checks)],
        "score": [(labels[key], key) for key in SCORES],
        "powers": catalog(Power),
        "grants": catalog(Power),
        "condition": catalog(Condition),
        "classes": catalog(Calling),
        "species": catalog(Species),
        "weapons": catalog(Weapon),
        "gear": catalog(Gear),
        "armor": [none, *catalog(Armor)],
        "kit": [none, *catalog(Kit)],
    }


def options_for(bind: Binder[ScoresCharacter]) -> OptionsFor[ScoresCharacter]:
    return lambda _: editor_options(bind.scene, bind.rules)
