"""What a game tells the advice: the choices that a character has, and the odds of their checks."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from gritdesk_rules.actions import gear
from gritdesk_rules.actions.scene import Action, Scene
from gritdesk_rules.content.choices import Chooser, asked
from gritdesk_rules.content.effects import EffectSource
from gritdesk_rules.content.entries import K
from gritdesk_rules.model.problems import Step
from gritdesk_rules.model.rows import row_named
from gritdesk_rules.text.language import shown, tr

C = TypeVar("C", bound=Chooser)


@dataclass(frozen=True)
class BuildOption:
    step: Step
    label: str
    action: Action[Any]
    # The open choice that it spends, or nothing for a revision or a gift. Suggest takes only those that spend one.
    spends: str = ""


class Advisor(ABC, Generic[C]):
    fights = 5000  # shared among the options of one step, so that ranking them takes a second or two
    usual_target = 0  # what a check needs. With 0 the game's checks have no target.

    @abstractmethod
    def options(self, character: C, scene: Scene, check: str) -> Iterable[BuildOption]:
        """In the order in which open choices are made. Among one choice's options, the usual one is first.

        `check` is the key of the one that the player wants to be good at, if any.
        """

    @abstractmethod
    def checks(self, character: C, scene: Scene) -> Mapping[str, str]:
        """The label of each, by its key."""

    @abstractmethod
    def check_chance(self, character: C, scene: Scene, check: str, target: int) -> float:
        """Exact. It may refuse."""

    def playable(self, character: C, scene: Scene) -> C:
        """With whatever filled in that an unfinished character could not roll without."""
        return character

    def looking_ahead(self, character: C, scene: Scene, check: str) -> C:
        """For Suggest, where a choice pays off only together with those that follow it."""
        return self.playable(character, scene)


def gear_options(character: Chooser, scene: Scene) -> Iterator[BuildOption]:
    """Every piece that is not in use, whether it is carried or not."""
    for entry in gear.gear_offered(character, scene):
        if not row_named(character.inventory, entry.name):
            yield BuildOption(Step.GEAR, tr("Take {name}", name=entry.shown_name), partial(gear.take_up, entry=entry))
    for item in character.inventory:
        if item.entry and not item.equipped:
            equip = partial(gear.set_equipped, identity=item.id, equipped=True)
            yield BuildOption(Step.GEAR, tr("Equip {name}", name=item.shown_name), equip)


def origin_options(
    scene: Scene, model: type[K], chosen: K | None, use: Callable[[Any, Scene, K], Any]
) -> Iterator[BuildOption]:
    """For a class, species or folk, of which a character has one."""
    for entry in scene.catalog(model):
        if not chosen or entry.name != chosen.name:
            label = tr("Pick {name} ({kind})", name=entry.shown_name, kind=shown(model.noun))
            yield BuildOption(Step.WHO, label, partial(_use, use, entry), "" if chosen else model.kind)


def _use(use: Callable[[Any, Scene, K], Any], entry: K, character: Any, scene: Scene) -> Any:
    return use(character, scene, entry)


def choice_options(
    character: C, entries: Iterable[EffectSource], pick: Callable[..., C], labels: Mapping[str, str] | None = None
) -> Iterator[BuildOption]:
    """For the choices that the character's entries ask. `pick` is as `choices.pick`."""
    for prompt in asked(character, entries):
        for option, text in prompt.options(labels).items():
            if option != prompt.picked:
                label = tr("Pick {name} ({kind})", name=text, kind=prompt.title)
                action = partial(pick, key=prompt.key, option=option)
                yield BuildOption(Step.ABILITIES, label, action, "" if prompt.picked else prompt.key)
