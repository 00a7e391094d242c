"""Entries that are being written, and may not be valid yet."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from gritdesk_rules.content.entries import Content
from gritdesk_rules.model.base import parse
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, tr

Data = dict[str, Any]


@dataclass(frozen=True)
class EntryDraft:
    """Where its data would name another entry it may hold that entry's draft, as a class holds its powers."""

    model: type[Content]
    data: Data = field(default_factory=dict)
    replacing: str = ""  # the name of the entry that it is a new version of
    understood: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by field, the pasted words that filled it

    @classmethod
    def of(cls, entry: Content) -> Self:
        data = entry.model_dump(mode="json", exclude={"pack"})
        return cls(type(entry), data | {"name": entry.shown_name, "description": entry.shown_description}, entry.name)

    @property
    def name(self) -> str:
        return str(self.data.get("name") or "").strip()


@dataclass(frozen=True)
class WrittenEntry:
    entry: Content
    replacing: str = ""

    @property
    def is_renamed(self) -> bool:
        return self.replacing not in ("", self.entry.name)


def finished(draft: EntryDraft, respell: Callable[[Data], Data] = dict) -> list[WrittenEntry]:
    """The entries inside the draft, and then the draft's own. A refusal names the inner entry at fault."""
    inner: list[WrittenEntry] = []

    def with_names(value: Any) -> Any:
        if isinstance(value, EntryDraft):
            try:
                inner.extend(finished(value, respell))
            except Refusal as refusal:
                place = f"{shown(value.model.noun)} '{value.name}'" if value.name else shown(value.model.noun)
                raise Refusal(f"{place}: {refusal}") from None
            return inner[-1].entry.name
        if isinstance(value, dict):
            return {key: with_names(each) for key, each in value.items()}
        return [with_names(each) for each in value] if isinstance(value, list | tuple) else value

    if not draft.name:
        raise Refusal(tr("Give it a name."))
    data = with_names(draft.data)
    return [*inner, WrittenEntry(parse(draft.model, respell(data)), draft.replacing)]
