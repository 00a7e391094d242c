"""The options of one step of the builder, the most useful first."""

from collections.abc import Iterable
from dataclasses import dataclass

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.advice.advisor import BuildOption
from gritdesk_rules.advice.aims import Aim, Progress, measure
from gritdesk_rules.advice.results import Result, ranks
from gritdesk_rules.games.definition import definition_of
from gritdesk_rules.model.documents import Character
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.problems import Step


@dataclass(frozen=True)
class RankedOption:
    option: BuildOption
    result: Result
    rank: int  # shared by those that are too close to call


@dataclass(frozen=True)
class Ranking:
    now: Result
    options: tuple[RankedOption, ...]


def legal_outcomes(
    character: Character, scene: Scene, options: Iterable[BuildOption]
) -> list[tuple[BuildOption, Character]]:
    """Each option that is neither refused nor against a rule, with the character that it makes."""
    broken = {each.key for each in scene.problems(character) if each.kind == "illegal"}
    found = []
    for option in options:
        trial = scene.fork()
        try:
            after = option.action(character, trial)
        except Refusal:
            continue
        if not any(each.kind == "illegal" and each.counts and each.key not in broken for each in trial.problems(after)):
            found.append((option, after))
    return found


def rank_options(character: Character, scene: Scene, aim: Aim, step: Step, progress: Progress) -> Ranking:
    advisor = definition_of(scene.game(character)).advisor
    outcomes = legal_outcomes(
        character, scene, (x for x in advisor.options(character, scene, aim.check) if x.step == step)
    )
    builds = [advisor.playable(each, scene) for each in (character, *(after for _, after in outcomes))]
    now, *results = measure(builds, scene, aim, advisor.fights, progress)
    ranked = [
        RankedOption(option, result, rank)
        for (option, _), result, rank in zip(outcomes, results, ranks(results), strict=True)
    ]

    def order(each: RankedOption) -> tuple[int, int, str]:
        """Within a rank, the clear gains come first and the clear losses last. The rest is by name."""
        direction = now.is_clearly_above(each.result) - each.result.is_clearly_above(now)
        return each.rank, direction, each.option.label

    return Ranking(now, tuple(sorted(ranked, key=order)))
