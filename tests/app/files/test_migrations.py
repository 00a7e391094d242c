"""What earlier versions and people wrote in other ways is read as one thing."""

import ast
import json
import zlib
from pathlib import Path

import pytest

from gritdesk.files import migrations
from gritdesk.files.grit import read_grit
from gritdesk.files.migrations import format_2
from gritdesk.files.pack_file import entry_data
from gritdesk.library import managing
from gritdesk.library.session import Session
from gritdesk.library.store import DamagedEntry
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.games.scores.combat.opponents import Opponent
from gritdesk_rules.games.scores.content import Condition, Gear, Species
from gritdesk_rules.model.base import Frozen, parse
from gritdesk_rules.model.errors import Refusal
from tests.support.paths import FIXTURES

FILES = sorted(FIXTURES.glob("v[12]/*.grit"))
each_file = pytest.mark.parametrize("path", FILES, ids=[f"{each.parent.name}-{each.stem}" for each in FILES])


def in_a_pack(model, **written):
    return parse(model, entry_data(model, {"name": "Ring", **written}))


@pytest.mark.parametrize(
    ("written", "effect"),
    [
        ({"grt": 2}, {"to": "GRT", "bonus": 2}),
        ({"Initiative": 2}, {"to": "initiate", "bonus": 2}),
        ({"bonuses": {"rea": 2, "MOV": 0}}, {"to": "REA", "bonus": 2}),
        ({"effects": "+2 rea"}, {"to": "REA", "bonus": 2}),
        ({"effects": {"Target": "rea", "amount": 2, "from level": 3}}, {"to": "REA", "bonus": 2, "level": 3}),
        ({"effects": [{"on": "MOV", "value": 1, "except": "Dodge"}]}, {"to": "MOV", "bonus": 1, "except_on": "dodge"}),
        ({"effects": [{"advantage": "sneak"}]}, {"to": "checks", "edge": "advantage", "only_on": "sneak"}),
        ({"advantage": "initiative"}, {"to": "initiate", "edge": "advantage"}),
        ({"disadvantage": True}, {"to": "checks", "edge": "disadvantage"}),
    ],
)
def test_every_spelling_of_an_effect(written, effect):
    assert in_a_pack(Gear, **written) == Gear(name="Ring", effects=[effect])


def test_every_spelling_of_a_choice():
    written = {"from_level": 5, "one_of": ["+1 REA", "High-level"], "bonuses": {"CHA": 1}, "powers": "Dig in"}
    meant = {"level": 5, "options": ["+1 REA", "+1 CHA"], "grants": ["Dig in", "High-level"]}
    assert in_a_pack(Species, choices=written) == Species(name="Ring", choices=[meant])


def test_a_check_and_a_score_as_the_book_writes_them():
    condition = in_a_pack(Condition, resisted_by="7+ WIL/resist world")
    assert (condition.resist, condition.difficulty) == ("resist world", 7)
    opponent = in_a_pack(Opponent, com="d8+1", hea=9)
    assert (opponent.com, opponent.hea, opponent.effects_text()) == (8, 9, "COM +1")


def tidied(**fields):
    return format_2.tidied("character", {"game": "scores", **fields})


def test_format_1_counted_only_a_permanent_powers_bonuses():
    stored = {"name": "Old", "advantage": "", "time": "", "over_maximum": False, "bonuses": {"REA": 1}}
    powers = tidied(powers=[{**stored, "type": each} for each in ("permanent", "passive")])["powers"]
    assert [each["effects"] for each in powers] == [[{"to": "REA", "bonus": 1}], []]


def test_an_effect_that_format_2_stored_beside_its_short_key_counts_once():
    stored = {"name": "Ring", "pack": "", "grt": 4, "hea": 1, "effects": [{"to": "GRT", "bonus": 4, "edge": ""}]}
    assert [each["to"] for each in tidied(gear=[stored])["gear"][0]["effects"]] == ["HEA", "GRT"]


def test_format_1_kept_the_hour_and_the_name_of_a_primed_check():
    primed = [{"effect": {"to": "sneak", "edge": "advantage"}}]
    assert tidied(hour=20, rested=True, primed=["sneak"]) == {"game": "scores", "rest_in": 4, "primed": primed}
    assert tidied(hour=20, rested=False) == {"game": "scores", "awake": 20}
    assert tidied(hour=20, rested=True, rest_in=9) == {"game": "scores", "rest_in": 9}


def in_capitals(data):
    """The keys of every table that has a name."""
    if isinstance(data, list):
        return list(map(in_capitals, data))
    if not isinstance(data, dict):
        return data
    return {key.upper() if "name" in data else key: in_capitals(value) for key, value in data.items()}


@each_file
def test_an_old_file_reads_the_same_with_its_keys_in_capitals(path):
    typed = json.dumps(in_capitals(json.loads(path.read_bytes()))).encode()
    assert read_grit(typed).documents == read_grit(path.read_bytes()).documents


def unknown_fields(value):
    if isinstance(value, tuple):
        return [key for each in value for key in unknown_fields(each)]
    return [*value.model_extra, *unknown_fields(tuple(vars(value).values()))] if isinstance(value, Frozen) else []


@each_file
def test_no_field_of_an_old_file_is_left_behind_as_unknown(path):
    assert unknown_fields(read_grit(path.read_bytes()).documents) == []


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("v2/*.grit")), ids=lambda path: path.stem)
def test_format_2_may_be_read_as_format_1(path):
    party = json.loads(path.read_bytes())
    for each in (*party.pop("members", ()), party):
        assert migrations.upgraded(each["kind"], each, 1) == migrations.upgraded(each["kind"], each, 2)


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"gear": 5}, "gear: should be a list"),
        ({"gear": ["Sword"]}, "gear › #1: should be a table"),
        ({"gear": [{"name": "A", "NAME": "B"}]}, "gear › #1: 'name' is given twice"),
    ],
)
def test_a_fault_in_an_old_file_is_named_by_the_key_that_it_has_there(wrong, cause):
    data = json.loads((FIXTURES / "v2" / "character.grit").read_bytes())
    with pytest.raises(Refusal, match=cause):
        read_grit(json.dumps(data | wrong).encode())


def test_a_body_carries_its_version_and_a_later_one_is_not_guessed_at(session):
    soldier = sample_id("The Soldier")
    session.run(managing.add_samples(session.games))
    text = zlib.decompress(session.store.body(soldier))
    assert text.startswith(b"character %d\n" % migrations.VERSION)
    later = zlib.compress(b"character 99\n" + text.partition(b"\n")[2])
    with pytest.raises(DamagedEntry):
        Session(session.database).store.decode(soldier, later)


def test_no_step_imports_a_model():
    allowed = ("model.errors", "model.spelling", "text.words", "text.language")
    for path in Path(migrations.__file__).parent.glob("[a-z]*.py"):
        imports = (each.module for each in ast.walk(ast.parse(path.read_bytes())) if isinstance(each, ast.ImportFrom))
        assert all(each.endswith(allowed) for each in imports if each.startswith("gritdesk_rules")), path
