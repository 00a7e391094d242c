"""What every character has, whatever the game: a story, money, trackers and a portrait's framing."""

import pytest

from gritdesk.render.facts import facts_of
from gritdesk_rules.actions import trackers
from gritdesk_rules.build.story import Detail, story_fields
from gritdesk_rules.content.pack_entries import with_entries
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.amounts import typed_amount
from gritdesk_rules.model.base import parse
from gritdesk_rules.model.documents import Framing, Pack, Tracker
from gritdesk_rules.model.errors import Refusal
from tests.support.table import Table, identity

ANN = games()["horror"].create(identity(1), "Ann", 1)


@pytest.mark.parametrize(
    ("text", "amount"),
    [("12", 12), (" − 7 ", 13), ("-7", 13), ("+3", 23), ("1,000", 1000), ("1.000", 1000), ("=-4", -4), ("１２", 12)],
)
def test_amounts_as_they_are_typed(text, amount):
    assert typed_amount(text, 20) == amount


@pytest.mark.parametrize("text", ["", "lots", "1.5", "--3", "7-", "9" * 13])
def test_what_is_no_amount_is_refused(text):
    with pytest.raises(Refusal, match="whole number"):
        typed_amount(text, 20)


@pytest.mark.parametrize(("rest", "values"), [("short", [0, 4, 0]), ("long", [0, 4, 4])])
def test_a_rest_refills_only_the_trackers_that_wait_for_it(rest, values):
    counted = tuple(Tracker(name=f"{refill} slots", maximum=4, refill=refill) for refill in ("", "short", "long"))
    table = Table(ANN.but(trackers=counted))
    rested = table.do(ANN, trackers.refill, rest)
    assert [each.value for each in rested.trackers] == values
    assert "short slots: back to 4." in table.log
    assert not trackers.needs_refill(rested, rest)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"maximum": 31}, "Use a counter"),
        ({"style": "Counter", "refill": "long"}, "needs a maximum"),
        ({"maximum": 3, "value": 4}, "more than 3"),
    ],
)
def test_a_tracker_that_cannot_be_is_refused(fields, cause):
    with pytest.raises(Refusal, match=cause):
        parse(Tracker, {"name": "Arrows", **fields})


@pytest.mark.parametrize("game", games().values(), ids=list(games()))
def test_a_pack_adds_a_story_field_whose_text_outlives_the_pack(game):
    model = game.content_type(Detail)
    hero = game.create(identity(1), "Ann", 1)
    pack = with_entries(Pack(id=identity(2), name="Ours"), model, [model(name="Motto")])
    table = Table(pack, hero)
    table.do(hero, story_fields(hero, table.scene())[-1].write, "Onward")
    table.do(pack, lambda each, _: each.but(enabled=False))
    motto = story_fields(table[hero], table.scene())[-1]
    assert (motto.label, motto.read(table[hero])) == ("Motto", "Onward")


def test_the_json_has_the_person():
    ann = ANN.but(pronouns="she", goals="Home", money=9, currency="shells", trackers=(Tracker(name="Oil", maximum=3),))
    facts = facts_of(ann.but(gm_notes="A traitor"), Table(ann).scene())
    assert [facts[key] for key in ("pronouns", "goals", "money", "currency")] == ["she", "Home", 9, "shells"]
    assert facts["trackers"] == [{"name": "Oil", "style": "boxes", "value": 0, "maximum": 3, "refill": ""}]
    assert "traitor" not in str(facts)


def test_framing_starts_at_the_top_and_stays_within_the_picture():
    assert Framing().crop(200, 800) == (0, 0, 200, 200)
    assert Framing().crop(800, 200, aspect=0.5) == (350, 0, 100, 200)
    assert Framing(x=1, y=1, zoom=2).crop(200, 800) == (100, 700, 100, 100)
