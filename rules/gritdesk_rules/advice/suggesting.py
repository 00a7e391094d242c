"""Spends a character's open choices for an aim, one after the other."""

from dataclasses import dataclass
from typing import Any

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.advice.advisor import BuildOption
from gritdesk_rules.advice.aims import Aim, Progress, measure
from gritdesk_rules.advice.ranking import legal_outcomes
from gritdesk_rules.advice.results import Result
from gritdesk_rules.games.definition import definition_of
from gritdesk_rules.model.documents import Character
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr

_MOST_CHOICES = 80


@dataclass(frozen=True)
class Suggestion:
    steps: tuple[tuple[BuildOption, str], ...]  # each with its reason
    before: Result
    after: Result

    def take(self, character: Any, scene: Scene) -> Any:
        for option, _ in self.steps:
            character = option.action(character, scene)
        return character


def _next_choice(character: Character, scene: Scene, aim: Aim) -> list[tuple[BuildOption, Character]]:
    """The options of the first open choice that has any."""
    by_choice: dict[str, list[BuildOption]] = {}
    for option in definition_of(scene.game(character)).advisor.options(character, scene, aim.check):
        if option.spends:
            by_choice.setdefault(option.spends, []).append(option)
    return next(filter(None, (legal_outcomes(character, scene, each) for each in by_choice.values())), [])


def _reason(best: Result, others: list[Result]) -> str:
    if not others:
        return tr("It is the only option.")
    if beaten := [each for each in others if best.is_clearly_above(each)]:
        rival = max(beaten, key=lambda each: each.chance)
        return tr(
            "Its result is {best}, against {other} for the best of those that are clearly worse.",
            best=best.text,
            other=rival.text,
        )
    return tr("No option is clearly better for this aim.")


def suggest(character: Character, scene: Scene, aim: Aim, progress: Progress) -> Suggestion:
    advisor = definition_of(scene.game(character)).advisor
    start = character
    steps: list[tuple[BuildOption, str]] = []

    def report(share: float) -> None:
        done = len(steps) + share
        progress(done / (done + 3))  # how many choices are left is not known

    while len(steps) < _MOST_CHOICES and (outcomes := _next_choice(character, scene, aim)):
        builds = [advisor.looking_ahead(after, scene, aim.check) for _, after in outcomes]
        results = measure(builds, scene, aim, advisor.fights // 2, report)
        best = max(range(len(results)), key=lambda place: results[place].chance)
        if not any(results[best].is_clearly_above(each) for each in results):
            best = 0
        option, character = outcomes[best]
        steps.append((option, _reason(results[best], results[:best] + results[best + 1 :])))
    if not steps:
        raise Refusal(tr("{name} has no open choices.", name=character.title))
    builds = [advisor.playable(each, scene) for each in (start, character)]
    before, after = measure(builds, scene, aim, advisor.fights // 2, report)
    return Suggestion(tuple(steps), before, after)
