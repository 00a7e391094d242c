"""Tables and options as data. A game declares each value once; packs and house rules override it."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar, cast

from gritdesk_rules.model.documents import RuleValue
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr, trc
from gritdesk_rules.text.words import did_you_mean, listed, match

V = TypeVar("V", bound=RuleValue)
Source = Literal["rulebook", "assumed", "house"]
TEXT_LIMIT = 500
SOURCE_NAMES = {
    "rulebook": trc("source of a rule", "rulebook"),
    "assumed": trc("source of a rule", "assumed"),
    "house": trc("source of a rule", "house"),
}


@dataclass(frozen=True)
class Rule(Generic[V]):
    key: str  # "game.name". Stored in users' files, so it never changes.
    label: str
    default: V
    source: Source
    group: str
    low: int = 0
    high: int = 99
    choices: tuple[str, ...] = ()
    tidy: Callable[[str], str] | None = None  # checks a text value; raises Refusal

    def checked(self, value: object) -> V:
        """The value as it is stored, or a refusal."""
        if isinstance(self.default, bool):
            if not isinstance(value, bool):
                raise Refusal(tr("{rule} must be true or false.", rule=self.label))
        elif isinstance(self.default, int):
            if isinstance(value, str | float):
                with suppress(ValueError):
                    value = int(str(value).removesuffix(".0"))
            if type(value) is not int or not self.low <= value <= self.high:
                raise Refusal(
                    tr(
                        "{rule} must be a whole number from {low} to {high}.",
                        rule=self.label,
                        low=self.low,
                        high=self.high,
                    )
                )
        else:
            value = self._checked_text(value)
        return cast(V, value)

    def _checked_text(self, value: object) -> str:
        if not isinstance(value, str) or not 0 < len(value.strip()) <= TEXT_LIMIT:
            raise Refusal(tr("{rule} must be text of 1 to {limit} characters.", rule=self.label, limit=TEXT_LIMIT))
        if not self.choices:
            return self.tidy(value) if self.tidy else value.strip()
        if (choice := match(value, self.choices)) is None:
            hint = did_you_mean(value, self.choices) or "."
            raise Refusal(tr("{rule} must be {choices}", rule=self.label, choices=listed(self.choices, "or")) + hint)
        return choice


@dataclass
class RuleBook:
    """Collects a game's rules in the order in which the editor and the manual list them."""

    game: str
    rules: list[Rule[Any]] = field(default_factory=list)
    # For a game whose rules can rename things: gives written tables back with the book's names in place of those.
    respell: "Callable[[Any, Ruleset], Any]" = lambda tables, rules: tables

    def add(self, group: str, name: str, label: str, default: V, source: Source, **limits: Any) -> Rule[V]:
        rule = Rule(f"{self.game}.{name}", label, default, source, group, **limits)
        self.rules.append(rule)
        return rule


@dataclass(frozen=True)
class Ruleset:
    """The values in force for one character or party: `rules[RULE]`."""

    overrides: Mapping[str, RuleValue] = field(default_factory=dict)

    def __getitem__(self, rule: Rule[V]) -> V:
        return self.overrides.get(rule.key, rule.default)  # type: ignore[return-value]

    def source(self, rule: Rule[Any]) -> Source:
        return rule.source if self[rule] == rule.default else "house"

    def tag(self, *rules: Rule[Any]) -> str:
        """Goes after a value wherever it is shown, so that none passes for the game's own."""
        sources = {self.source(rule) for rule in rules}
        if "house" in sources:
            return f" ({SOURCE_NAMES['house']})"
        return f" ({SOURCE_NAMES['assumed']})" if "assumed" in sources else ""

    def with_value(self, rule: Rule[V], value: V) -> "Ruleset":
        return Ruleset({**self.overrides, rule.key: value})
