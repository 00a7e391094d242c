"""The choices that a character's entries ask for, and the effects in force once they are made."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import TypeVar

from pydantic import Field

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.effects import Alternatives, Effect, EffectSource, InForce
from gritdesk_rules.model.base import Name
from gritdesk_rules.model.documents import Character
from gritdesk_rules.model.problems import Problem
from gritdesk_rules.model.rows import ConditionRow
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import folded, match


class Chooser(Character):
    """A character of a game whose entries can ask for choices."""

    picks: dict[str, Name] = Field(default_factory=dict)  # an option's key, by `ChoicePrompt.key`


C = TypeVar("C", bound=Chooser)


@dataclass(frozen=True)
class ChoicePrompt:
    key: str
    source: EffectSource
    choice: Alternatives
    picked: str  # an option's key, or nothing while the choice is open
    taken: frozenset[str] = frozenset()  # the folded keys of what cannot be picked a second time

    @property
    def title(self) -> str:
        if self.choice.name:
            return f"{self.source.shown_name}: {shown(self.choice.name)}"
        if self.choice.level > 1:
            return tr("{source}, level {level}", source=self.source.shown_name, level=self.choice.level)
        return self.source.shown_name

    def options(self, labels: Mapping[str, str] | None = None) -> dict[str, str]:
        """The text of each, by its key. A granted entry's key is its name."""
        effects = {each.key: each.text(labels) for each in self.choice.options}
        every = effects | {name: shown(name) for name in self.choice.grants}
        free = {key: text for key, text in every.items() if key == self.picked or folded(key) not in self.taken}
        return free or every

    @property
    def effect(self) -> Effect | None:
        return next((each for each in self.choice.options if each.key == self.picked), None)

    @property
    def granted(self) -> str:
        return self.picked if self.picked in self.choice.grants else ""


def asked(who: Chooser, entries: Iterable[EffectSource]) -> list[ChoicePrompt]:
    """Every pick, made or open, that these entries ask at the character's level."""
    found = []
    for entry in entries:
        for number, choice in enumerate(entry.choices, start=1):
            if choice.level <= who.level:
                key = f"{entry.kind}/{folded(entry.name)}/{folded(choice.name) or number}/{choice.level}"
                found += _prompts(who, entry, choice, key)
    if not (granted := {folded(each.granted) for each in found if each.granted}):
        return found
    return [replace(each, taken=each.taken | granted) for each in found]


def _prompts(who: Chooser, entry: EffectSource, choice: Alternatives, key: str) -> list[ChoicePrompt]:
    """One for each pick. Where there are no more options than picks, they are all taken."""
    options = (*(each.key for each in choice.options), *choice.grants)
    keys = [key, *(f"{key}/{number}" for number in range(2, choice.pick + 1))]
    picks: list[str] = []
    for place, each in enumerate(keys):
        picked = options[place] if len(options) == choice.pick else match(who.picks.get(each, ""), options)
        picks.append(picked if picked and picked not in picks else "")
    taken = frozenset(map(folded, picks))
    return [ChoicePrompt(each, entry, choice, picked, taken) for each, picked in zip(keys, picks, strict=True)]


def in_force(who: Chooser, entries: Iterable[EffectSource], conditions: Iterable[ConditionRow] = ()) -> InForce:
    """Pass `who.conditions` for the numbers of play, and nothing for those of the build alone."""
    entries = list(entries)
    effects = [(entry.shown_name, each) for entry in entries for each in entry.all_effects()]
    effects += [(each.source.shown_name, each.effect) for each in asked(who, entries) if each.effect]
    effects += [(row.shown_name, each) for row in conditions if row.on for each in row.all_effects()]
    return InForce(tuple((source, each.at_level(who.level)) for source, each in effects if each.level <= who.level))


def pick(who: C, scene: Scene, key: str, option: str) -> C:
    return who.but(picks={**who.picks, key: option})


def pick_at_random(who: C, entries: Iterable[EffectSource], random: Random) -> C:
    """Makes the choices that are still open."""
    entries = list(entries)
    for place in range(len(asked(who, entries))):
        prompt = asked(who, entries)[place]  # each pick narrows the later ones
        if not prompt.picked:
            who = who.but(picks={**who.picks, prompt.key: random.choice(list(prompt.options()))})
    return who


def open_choices(who: Chooser, entries: Iterable[EffectSource]) -> Iterator[Problem]:
    for each in asked(who, entries):
        if not each.picked:
            yield Problem(f"choice {each.key}", tr("Make the choice for {source}.", source=each.title), "unfinished")
