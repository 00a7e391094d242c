"""Settings, and the fields that name an attribute, which may be one that a setting adds."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field, field_validator

from gritdesk_rules.content.entries import Catalog, Content
from gritdesk_rules.content.references import OneOf
from gritdesk_rules.games.dicepool.attributes import STANDARD, Attribute, Pair, halves, shown_pair
from gritdesk_rules.model.base import Many
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, term, tr


class Setting(Content):
    kind = "dicepool.settings"
    noun = term("setting")

    essences: Many[Attribute] = Field((), title=tr("Essence attributes"), max_length=8)

    @field_validator("essences")
    @classmethod
    def _new_names(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        if taken := set(names) & set(STANDARD):
            raise ValueError(tr("every character already has {attribute}", attribute=shown(min(taken))))
        return tuple(dict.fromkeys(names))


def all_essences(catalog: Catalog) -> tuple[str, ...]:
    """Those that settings add."""
    return tuple(dict.fromkeys(name for each in catalog(Setting) for name in each.essences))


def all_attributes(catalog: Catalog) -> tuple[str, ...]:
    return (*STANDARD, *all_essences(catalog))


NAMES_ATTRIBUTES = OneOf(term("attribute"), all_attributes)
NAMES_A_PAIR = OneOf(term("attribute"), all_attributes, halves, " + ")
KnownPair = Annotated[Pair, NAMES_A_PAIR]


def require_one_setting(pairs: Iterable[str], catalog: Catalog) -> None:
    """A character has one setting, so nobody could use a pair whose halves come from two."""
    for pair in pairs:
        added = set(halves(pair)) - set(STANDARD)
        if added and not any(added <= set(each.essences) for each in catalog(Setting)):
            raise Refusal(tr("{pair} mixes the attributes of two settings", pair=shown_pair(pair)))
