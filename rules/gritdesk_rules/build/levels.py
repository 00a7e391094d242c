"""Levels, and what a choice would do to a build."""

from collections.abc import Iterable
from dataclasses import dataclass

from gritdesk_rules.actions.scene import Action, Scene
from gritdesk_rules.dice.questions import NeedInput
from gritdesk_rules.games.interface import C, Game
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet.blocks import Tile
from gritdesk_rules.text.language import tr

NOTHING = "–"


def level_up(character: C, scene: Scene) -> C:
    game: Game[C] = scene.game(character)
    if character.level >= game.levels[-1]:
        raise Refusal(tr("Level {level} is the highest.", level=game.levels[-1]))
    return game.level_up(character, scene)


@dataclass(frozen=True)
class Shift:
    """One of the builder's numbers, before and after. An empty value is one that was not there."""

    label: str
    before: str
    after: str
    working: str = ""

    @property
    def changed(self) -> bool:
        return self.before != self.after

    @property
    def text(self) -> str:
        if not self.changed or self.before in ("", NOTHING):
            return f"{self.label} {self.after}"
        return f"{self.label} {self.before} → {self.after or NOTHING}"


def shifts(before: Iterable[Tile], after: Iterable[Tile]) -> tuple[Shift, ...]:
    """All the numbers as they are after, then those that are gone."""
    old = {each.label: each.value for each in before}
    kept = [Shift(each.label, old.pop(each.label, ""), each.value, each.note) for each in after]
    return (*kept, *(Shift(label, value, "") for label, value in old.items()))


@dataclass(frozen=True)
class Foresight:
    refusal: str = ""  # why it cannot be done
    warning: str = ""  # the rule that it would break
    changes: tuple[Shift, ...] = ()


def foresee(character: C, scene: Scene, action: Action[C]) -> Foresight:
    """Tries a choice out, so that it can say what it does before it is made."""
    trial = scene.fork()
    game = scene.game(character)
    try:
        after = action(character, trial)
    except Refusal as refusal:
        return Foresight(refusal=str(refusal))
    except NeedInput:
        return Foresight()
    broken = {each.key for each in scene.problems(character) if each.kind == "illegal"}
    breaks = (each for each in trial.problems(after) if each.kind == "illegal" and each.counts)
    numbers = shifts(numbers_of(character, scene), game.build_numbers(after, trial))
    return Foresight(
        warning=" ".join(each.text for each in breaks if each.key not in broken),
        changes=tuple(each for each in numbers if each.changed),
    )


def numbers_of(character: C, scene: Scene) -> tuple[Tile, ...]:
    def work_out() -> tuple[C, tuple[Tile, ...]]:  # the character is kept, so that its id is not reused
        return character, tuple(scene.game(character).build_numbers(character, scene))

    return scene.remembered(("build numbers", id(character)), work_out)[1]
