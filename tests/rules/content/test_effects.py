"""Effects and choices, in a game of no rules."""

from random import Random
from uuid import uuid4

import pytest

from gritdesk_rules.content.choices import Chooser, asked, in_force, open_choices, pick, pick_at_random
from gritdesk_rules.content.effects import EVERY_CHECK, EffectSource, Targets
from gritdesk_rules.model.base import parse
from gritdesk_rules.model.errors import Refusal


class Charm(EffectSource):
    kind = "test.charms"
    noun = "charm"
    targets = Targets(("Luck", "Speed", EVERY_CHECK), ("dodge", "initiate"), {"initiative": "initiate"})


def charm(**written):
    return parse(Charm, {"name": "Ring", **written})


def someone(level=1):
    return Chooser(id=str(uuid4()), game="test", level=level)


@pytest.mark.parametrize(
    "written",
    [
        {"effects": ["+2 luck"]},
        {"effects": ["Luck +2"]},
        {"effects": [{"To": "luck", "bonus": "+2"}]},
    ],
)
def test_an_effect_may_be_written_as_text(written):
    assert charm(**written) == charm(effects=[{"to": "Luck", "bonus": 2}])
    assert parse(Charm, charm(**written).model_dump(mode="json")) == charm(**written)


def test_an_effect_with_an_exception_reaches_rolls_and_not_the_number():
    effects = in_force(someone(), [charm(effects=[{"to": "speed", "bonus": -2, "except_on": "Dodge"}])])
    assert effects.terms("Speed") == []
    assert effects.roll_terms(["Speed"], "initiate") == effects.roll_terms(["Speed"]) == [("Ring", -2)]
    assert effects.roll_terms(["Speed"], "dodge") == effects.roll_terms(["Luck"]) == []


def test_advantage_and_disadvantage_are_written_alike():
    edges = [{"to": "initiative", "edge": "advantage"}, {"to": EVERY_CHECK, "edge": "disadvantage"}]
    effects = in_force(someone(), [charm(effects=edges)])
    assert effects.giving("advantage", [EVERY_CHECK], "initiate") == ["Ring"]
    assert effects.giving("advantage", [EVERY_CHECK], "dodge") == []
    assert effects.giving("disadvantage", [EVERY_CHECK], "dodge") == ["Ring"]


def test_a_choice_is_asked_from_its_level_and_counts_once_made():
    entries = [charm(choices=[{"level": 5, "options": ["+1 Luck", "+1 Speed"], "grants": ["Flight"]}])]
    assert asked(someone(4), entries) == []
    who = someone(5)
    (question,) = asked(who, entries)
    assert list(question.options().values()) == ["Luck +1", "Speed +1", "Flight"]
    assert len(list(open_choices(who, entries))) == 1
    who = pick(who, None, question.key, "Speed +1")
    assert in_force(who, entries).terms("Speed") == [("Ring", 1)] and not list(open_choices(who, entries))
    assert in_force(who.but(level=4), entries).terms("Speed") == []
    assert asked(pick_at_random(someone(5), entries, Random(1)), entries)[0].picked


def test_a_target_that_means_nothing_is_refused():
    with pytest.raises(Refusal, match="did you mean Speed"):
        charm(effects=["+1 Sped"]).check_against(lambda model: ())
    with pytest.raises(Refusal, match="not an effect"):
        charm(effects=["lucky"])
