"""An entry's facts in a few words each, from its fields' own titles."""

from gritdesk_rules.content.effects import EffectSource
from gritdesk_rules.content.entries import Content
from gritdesk_rules.model.base import Frozen
from gritdesk_rules.text.language import shown

_TOLD_ELSEWHERE = ("name", "description", "pack", "effects", "choices")


def _value_text(value: object) -> str:
    if isinstance(value, tuple):
        return ", ".join(map(_value_text, value))
    if isinstance(value, dict):
        return ", ".join(f"{shown(str(key))} {_value_text(each)}" for key, each in value.items())
    if isinstance(value, Frozen):
        return " ".join(_value_text(each) for each in vars(value).values() if each)
    return shown(str(value))


def entry_facts(entry: Content) -> list[str]:
    """Those that the entry sets, then all that it changes."""
    facts = []
    for name, field in type(entry).model_fields.items():
        value = getattr(entry, name)
        if name in _TOLD_ELSEWHERE or not field.title or not value:
            continue
        if value is True:
            facts.append(shown(field.title))
        elif name in ("type", "damage", "die") or value != field.get_default(call_default_factory=True):
            facts.append(f"{shown(field.title)}: {_value_text(value)}")
    return facts + (entry.effect_texts() if isinstance(entry, EffectSource) else [])
