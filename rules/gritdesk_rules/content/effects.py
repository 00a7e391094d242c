"""The one way in which a class, species, folk, power, technique, item or condition changes a character.

An `EffectSource` lists effects and choices. A game declares its `Targets`, gathers what is `in_force` on a
character, and asks that for the terms of each number and roll.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from gritdesk_rules.content.entries import Catalog, Content, require_known
from gritdesk_rules.content.references import Reference
from gritdesk_rules.model.base import Frozen, Many, Name, spelled
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.working import Derived, total
from gritdesk_rules.text.language import shown, term, tr
from gritdesk_rules.text.words import folded, listed, match, signed

EVERY_CHECK = term("checks")  # the target of `disadvantage = true`
EDGES = ("advantage", "disadvantage")
Terms = list[tuple[str, int]]  # as `working.total` takes them
_AMOUNT = r"[+-] ?(?:\d?[dw]\d{1,3}|\d{1,3}|level|stufe)"
_SHORT_EFFECT = re.compile(
    rf"(?P<before>{_AMOUNT}) (?:to |on )?(?P<target>.+)|(?P<name>.+?) ?(?P<after>{_AMOUNT})", re.IGNORECASE
)
_DICE = re.compile(r"([+-]?)([1-9]?)[dw]([2-9]|[1-9][0-9]|100)")
_LEVELS = re.compile(r"([+-]?)(?:level|stufe)")


def as_list(value: object) -> Any:
    """One thing may be written without the brackets of a list."""
    if value is None or value == "":
        return []
    return list(value) if isinstance(value, list | tuple) else [value]


def _short_effect(text: str) -> dict[str, Any]:
    """Reads "+1 REA" and "REA +1"."""
    if not (found := _SHORT_EFFECT.fullmatch(text.replace("−", "-").strip()[:200])):
        raise ValueError(tr("'{text}' is not an effect. Write a sign, a number and what it changes.", text=text))
    return {"to": found["target"] or found["name"], "bonus": (found["before"] or found["after"]).replace(" ", "")}


def _compact(value: object) -> str:
    return "".join(str(value).replace("−", "-").lower().split())[:20]


def _bonus_dice(value: object) -> str:
    if value is None or not (text := _compact(value)):
        return ""
    if not (found := _DICE.fullmatch(text)):
        raise ValueError(tr("'{text}' is not a bonus of dice, such as +d4 or −2d6", text=text))
    return f"{found[1] or '+'}{found[2] or 1}d{found[3]}"


def bonus_fields(amount: object) -> dict[str, Any]:
    """The fields of an effect for a bonus as it is written: 2, "+d4" or "+level"."""
    if _DICE.fullmatch(text := _compact(amount)):
        return {"dice": text}
    if found := _LEVELS.fullmatch(text):
        return {"per_level": -1 if found[1] == "-" else 1}
    return {"bonus": amount}


Names = Annotated[Many[Name], BeforeValidator(as_list)]


@dataclass(frozen=True)
class Targets:
    """What a game lets effects change. Each name is a `term`."""

    numbers: tuple[str, ...] = ()  # scores, maxima and groups of rolls
    checks: tuple[str, ...] = ()  # named rolls: each is a target, and can follow `only` and `except`
    other_names: Mapping[str, str] = field(default_factory=dict)  # "initiative" for "initiate"
    has_advantage: bool = True
    rolls: tuple[str, ...] | None = None  # the targets that take `only` and `except`, if not all do
    take_dice: tuple[str, ...] = ()  # the targets whose bonus may be dice
    are_dice: tuple[str, ...] = ()  # the targets that an effect sets to a die, and not to a number
    from_packs: Callable[[Catalog], Iterable[str]] = lambda catalog: ()  # more checks, which entries declare
    # A whole sentence for a bonus, where "Add 1 to TARGET." would not tell a player what it does.
    wording: Mapping[str, Callable[[int], str]] = field(default_factory=dict)

    @cached_property
    def _by_spelling(self) -> dict[str, str]:
        names = {**self.other_names, **{name: name for name in (*self.numbers, *self.checks)}}
        return {folded(spelling): name for spelling, name in names.items()}

    def tidy(self, name: str) -> str:
        """The game's own spelling. A name that it does not know is kept, since a pack may declare it."""
        return self._by_spelling.get(folded(name), name)


class Effect(Frozen):
    to: Name = Field(min_length=1)
    bonus: int = Field(0, ge=-99, le=99)
    dice: Annotated[str, BeforeValidator(_bonus_dice)] = ""  # rolled and added, as "+1d4"
    per_level: int = Field(0, ge=-9, le=9)  # added for each of the character's levels
    set_to: int | None = Field(None, ge=-999, le=9999)  # in place of the number, or of a die's sides, before bonuses
    edge: Annotated[Literal["", "advantage", "disadvantage"], spelled("", *EDGES)] = ""
    only_on: Names = ()
    except_on: Names = ()
    level: int = Field(0, ge=0, le=99)  # the first at which it holds

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, data: Any) -> Any:
        """A whole effect may be text, such as "+1 REA". So may its bonus, such as "+d4"."""
        if isinstance(data, str):
            data = _short_effect(data)
        if isinstance(data, dict) and isinstance(data.get("bonus"), str):
            return {key: value for key, value in data.items() if key != "bonus"} | bonus_fields(data["bonus"])
        return data

    @property
    def key(self) -> str:
        """What a character stores when this is the option that they picked."""
        levels = f"{self.per_level:+} level" if self.per_level else ""
        set_to = "" if self.set_to is None else f"={self.set_to}"
        parts = (self.to, f"{self.bonus:+}", self.dice, levels, set_to, self.edge, *self.only_on, *self.except_on)
        return " ".join(filter(None, parts))

    def at_level(self, level: int) -> Self:
        """With what it gives for each level as part of its bonus."""
        return self.but(bonus=self.bonus + self.per_level * level, per_level=0) if self.per_level else self

    def reaches(self, targets: Iterable[str], check: str) -> bool:
        if folded(self.to) not in map(folded, (*targets, check)) or match(check, self.except_on):
            return False
        return not self.only_on or match(check, self.only_on) is not None

    def tidied(self, targets: Targets) -> Self:
        only, excepted = (tuple(map(targets.tidy, names)) for names in (self.only_on, self.except_on))
        return self.but(to=targets.tidy(self.to), only_on=only, except_on=excepted)

    def text(self, labels: Mapping[str, str] | None = None) -> str:
        """For players: "MOV checks −2, except dodge". `labels` has the targets that the table has renamed."""
        target = (labels or {}).get(self.to) or shown(self.to)
        parts = [] if self.set_to is None else [tr("{target} is {value}", target=target, value=self.set_to)]
        if self.dice:
            parts.append(f"{target} {self.dice.replace('-', '−')}")
        if self.per_level:
            parts.append(tr("{target} {bonus} for each level", target=target, bonus=signed(self.per_level)))
        if self.bonus or not (parts or self.edge):
            parts.append(f"{target} {signed(self.bonus)}")
        if self.edge == "advantage":
            parts.append(tr("advantage on {target}", target=target))
        if self.edge == "disadvantage":
            parts.append(tr("disadvantage on {target}", target=target))
        if self.only_on:
            parts.append(tr("only {checks}", checks=listed(map(shown, self.only_on))))
        if self.except_on:
            parts.append(tr("except {checks}", checks=listed(map(shown, self.except_on))))
        if self.level > 1:
            parts.append(tr("from level {level}", level=self.level))
        return ", ".join(parts)


class Alternatives(Frozen):
    """A choice of one, or of `pick`: any of the effects, or any of the entries (such as powers) that are named."""

    name: Name = ""
    level: int = Field(0, ge=0, le=99)
    pick: int = Field(1, ge=1, le=9)
    options: Many[Effect] = ()
    grants: Annotated[Names, Reference()] = ()

    @model_validator(mode="after")
    def _enough_to_pick(self) -> Self:
        if not self.options and not self.grants:
            raise ValueError(tr("A choice needs something to choose from."))
        if self.pick > len(self.options) + len(self.grants):
            raise ValueError(tr("pick: a choice of {count} needs at least that many options", count=self.pick))
        return self


class EffectSource(Content):
    """An entry with effects."""

    targets: ClassVar[Targets] = Targets()
    asks_choices: ClassVar[bool] = True  # false for what never passes through the builder

    effects: Many[Effect] = Field((), title=term("What it changes"))
    choices: Many[Alternatives] = Field((), title=term("Choices that the builder asks for"))

    @model_validator(mode="after")
    def _in_the_games_words(self) -> Self:
        def tidied(effects: Iterable[Effect]) -> tuple[Effect, ...]:
            return tuple(each.tidied(self.targets) for each in effects)

        if self.choices and not self.asks_choices:
            raise ValueError(tr("choices: the builder never sees this kind of entry, so it can ask none"))
        choices = tuple(each.but(options=tidied(each.options)) for each in self.choices)
        self.__dict__.update(effects=tidied(self.effects), choices=choices)  # not yet anyone's, so not yet frozen
        return self

    def all_effects(self) -> Iterator[Effect]:
        """Override it to read a field of the entry's own, such as an armor's DR, as an effect."""
        return iter(self.effects)

    def check_against(self, catalog: Catalog) -> None:
        """Refuses a target or a check that the game and its packs do not have."""
        targets = self.targets
        effects = [*self.effects, *(option for each in self.choices for option in each.options)]
        if not effects:
            return
        if not targets.has_advantage and any(each.edge for each in effects):
            raise Refusal(tr("This game has no advantage or disadvantage. Give a bonus or a penalty."))
        from_packs = tuple(targets.from_packs(catalog))
        checks = (*targets.checks, *from_packs)
        require_known((each.to for each in effects), (*targets.numbers, *checks), "score or check")
        require_known((name for each in effects for name in (*each.only_on, *each.except_on)), checks, "check")
        for each in effects:
            if (each.only_on or each.except_on) and targets.rolls is not None and each.to not in targets.rolls:
                raise Refusal(tr("{target} is no roll, so it takes no 'only' or 'except'", target=shown(each.to)))
            if each.dice and not match(each.to, (*targets.take_dice, *(from_packs if targets.take_dice else ()))):
                raise Refusal(tr("{target} takes a number as its bonus, and no dice", target=shown(each.to)))

    def effects_text(self, labels: Mapping[str, str] | None = None) -> str:
        """All that it changes and asks, in a line for a card or a sheet."""
        return "; ".join(self.effect_texts(labels))

    def effect_texts(self, labels: Mapping[str, str] | None = None) -> list[str]:
        parts = [each.text(labels) for each in self.all_effects()]
        for choice in self.choices:
            options = " / ".join((*(each.text(labels) for each in choice.options), *map(shown, choice.grants)))
            if choice.pick == len(choice.options) + len(choice.grants):  # there is nothing to choose
                given = options.replace(" / ", ", ")
                later = tr("at level {level}: {options}", level=choice.level, options=given)
                parts.append(later if choice.level > 1 else given)
            elif choice.pick > 1 and choice.level > 1:
                text = tr(
                    "at level {level}, {count} of: {options}", level=choice.level, count=choice.pick, options=options
                )
                parts.append(text)
            elif choice.pick > 1:
                parts.append(tr("{count} of: {options}", count=choice.pick, options=options))
            elif choice.level > 1:
                parts.append(tr("at level {level}, one of: {options}", level=choice.level, options=options))
            else:
                parts.append(tr("one of: {options}", options=options))
        return parts


@dataclass(frozen=True)
class InForce:
    """The effects on one character, each with the name of what gives it."""

    effects: tuple[tuple[str, Effect], ...] = ()

    def terms(self, target: str) -> Terms:
        """What is added to a number. An effect with `only` or `except` reaches rolls alone."""
        found = ((source, each) for source, each in self.effects if not each.only_on and not each.except_on)
        return [(source, each.bonus) for source, each in found if each.bonus and folded(each.to) == folded(target)]

    def bonus(self, target: str) -> int:
        return sum(amount for _, amount in self.terms(target))

    def set_value(self, target: str) -> tuple[str, int] | None:
        """What stands in place of a number before its bonuses, with its source. The last to set it wins."""
        for source, each in reversed(self.effects):
            if each.set_to is not None and folded(each.to) == folded(target):
                return source, each.set_to
        return None

    def derived(self, target: str, *base: tuple[str, int]) -> Derived:
        """A number from its own terms, or from what sets it, with all its bonuses."""
        replaced = self.set_value(target)
        return total(*([replaced] if replaced else base), *self.terms(target))

    def roll_dice(self, targets: Iterable[str], check: str = "") -> list[tuple[str, str]]:
        """The dice that are added to such a roll, as "+1d4", each with its source."""
        return [(source, each.dice) for source, each in self.on_roll(targets, check) if each.dice]

    def roll_terms(self, targets: Iterable[str], check: str = "") -> Terms:
        """What is added to a roll that belongs to all these targets, and may be a named check."""
        return [(source, each.bonus) for source, each in self.on_roll(targets, check) if each.bonus]

    def giving(self, edge: str, targets: Iterable[str], check: str = "") -> list[str]:
        """The sources of "advantage" or "disadvantage" on such a roll."""
        return [source for source, each in self.on_roll(targets, check) if each.edge == edge]

    def on_roll(self, targets: Iterable[str], check: str = "") -> list[tuple[str, Effect]]:
        targets = tuple(targets)
        return [(source, each) for source, each in self.effects if each.reaches(targets, check)]
