"""Gear, conditions and effects on a sheet of any game, and marks on them."""

from dataclasses import replace

import pytest

from gritdesk.files.bundle import Bundle
from gritdesk_rules.actions import conditions, gear
from gritdesk_rules.content.effects import Effect, Targets
from gritdesk_rules.games.registry import games
from gritdesk_rules.sheet.assembly import sheet_of
from gritdesk_rules.sheet.effect_sentences import effect_sentences
from gritdesk_rules.sheet.filled import Field
from gritdesk_rules.sheet.readback.fields import printed
from gritdesk_rules.sheet.readback.marking import Marking
from tests.support.campaign import samples_of

every_game = pytest.mark.parametrize("game", games())


def scene_of(who):
    return Bundle((who,)).scene()


def sample(game):
    who = samples_of(game)[-1]
    return type(who).model_validate(who.model_dump())


def fields_of(who):
    return printed(sheet_of(who, scene_of(who)))


def marked(who, values):
    fields = {key: Field(key, text, text, is_marked=False) for key, text in fields_of(who).items()}
    for key, text in values.items():
        fields[key] = replace(fields.get(key, Field(key, "", "", False)), now=text, is_marked=True)
    scene = scene_of(who)
    skipped = Marking(scene).apply(who.id, fields)
    return scene.latest(who), skipped


def adjusted(game):
    who = sample(game)
    return conditions.adjust(who, scene_of(who), Effect(to="Luck", bonus=-2), "Cursed", "rounds", 3)


@pytest.mark.parametrize(
    ("effect", "text"),
    [
        ({"to": "REA", "bonus": 1}, "Add 1 to REA."),
        (
            {"to": "checks", "bonus": -2, "except_on": ["dodge"]},
            "Take 2 from all checks. This does not count for dodge.",
        ),
        (
            {"to": "checks", "edge": "advantage", "only_on": ["sneak", "climb"]},
            "You have advantage on sneak and climb.",
        ),
        ({"to": "attack", "dice": "+1d4", "only_on": ["melee"]}, "Add 1d4 to attack. This counts only for melee."),
        ({"to": "damage", "per_level": 1}, "For each of your levels, add 1 to damage."),
        ({"to": "speed", "set_to": 0}, "Speed counts as 0."),
        ({"to": "delay", "bonus": 2}, "You last 2 rounds longer."),
    ],
)
def test_an_effect_is_whole_sentences(effect, text):
    targets = Targets(wording={"delay": lambda bonus: f"You last {bonus} rounds longer."})
    assert effect_sentences(Effect(**effect), targets) == text


@every_game
def test_an_adjustment_is_printed_with_what_it_does_and_how_long_it_lasts(game):
    fields = fields_of(adjusted(game))
    cells = [fields[f"conditions.0.{column}"] for column in ("name", "effects", "lasts")]
    assert cells == ["Cursed", "Take 2 from Luck.", "3 more rounds"]


@every_game
@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("1", ("rounds", 1, True)),
        ("2 hours", ("hours", 2, True)),
        ("until the fight ends", ("this fight", 0, True)),
        ("Switched off", ("rounds", 3, False)),
    ],
)
def test_how_long_it_lasts_is_read_back(game, typed, expected):
    who, skipped = marked(adjusted(game), {"conditions.0.lasts": typed})
    assert (skipped, [(each.lasts, each.left, each.on) for each in who.conditions]) == ([], [expected])


@every_game
def test_a_condition_is_rubbed_out_and_another_written_in(game):
    values = {"conditions.0.name": "", "conditions.1.name": "Homesick", "conditions.1.lasts": "soon"}
    who, (skipped,) = marked(adjusted(game), values)
    assert [each.name for each in who.conditions] == ["Homesick"] and "rounds or hours" in skipped


@every_game
def test_stowed_gear_says_so_and_is_equipped_by_rubbing_that_out(game):
    equipped = sample(game)
    row = equipped.equipped_items[0]
    who = gear.set_equipped(equipped, scene_of(equipped), row.id, False)
    fields = fields_of(who)
    key = next(key for key, text in fields.items() if key.startswith("carried.") and text == row.shown_name)
    note = key.replace(".name", ".note")
    assert fields[note] == "Stowed."
    assert marked(who, {note: ""}) == (equipped, [])
    after, _ = marked(who, {note: "Stowed, on the mule"})
    assert [(each.equipped, each.note) for each in after.inventory if each.id == row.id] == [(False, "on the mule")]
