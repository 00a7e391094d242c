"""Somebody has decided, for every field and addon, whether other people may get it."""

from importlib import import_module
from pkgutil import walk_packages

import pytest

import gritdesk_rules
from gritdesk_rules.actions.log import Line, LogEntry
from gritdesk_rules.combat import plans
from gritdesk_rules.combat.seats import Encounter
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.documents import Party
from gritdesk_rules.sharing import allowlist
from gritdesk_rules.sharing.copies import addon_types, for_players, log_for_players, with_private
from tests.support.campaign import Campaign

WHAT_TO_DO = (
    "is new, and stays out of every export until you decide who may see it. In "
    "rules/gritdesk_rules/sharing/allowlist.py, add it to `shared` if players may get it, or else to `private`."
)


@pytest.mark.parametrize("model", allowlist.FIELDS)
def test_every_field_is_classified(model):
    access = allowlist.FIELDS[model]
    assert not access.shared & access.private
    for name in model.model_fields:
        assert name in access.shared | access.private, f"The field {model.__name__}.{name} {WHAT_TO_DO}"


def test_every_addon_is_classified():
    for module in walk_packages(gritdesk_rules.__path__, "gritdesk_rules."):
        import_module(module.name)
    for model in (each for each in addon_types() if each.__module__.startswith("gritdesk_rules.")):
        if issubclass(model, Encounter):
            assert model.key not in allowlist.ADDONS.shared
        else:
            assert model.key in allowlist.ADDONS.shared | allowlist.ADDONS.private, (
                f"The addon {model.key} {WHAT_TO_DO}"
            )


@pytest.mark.parametrize("game", games())
def test_no_game_keeps_a_secret_of_the_gm_among_a_characters_own_fields(game):
    assert [name for name in games()[game].character.model_fields if name.startswith("gm_")] == ["gm_notes"]


def test_a_field_that_nobody_listed_stays_behind(monkeypatch):
    class Crew(Party):
        debts: str = ""

    monkeypatch.setitem(allowlist.FIELDS, Crew, allowlist.FIELDS[Party])
    sent = for_players(Crew(id="0" * 32, name="Us", debts="SECRET", addons={"another.program": {"a": 1}}))
    assert (sent.name, sent.debts, sent.addons) == ("Us", "", {"another.program": {"a": 1}})


@pytest.mark.parametrize("game", games())
def test_what_is_private_outlasts_a_file_that_comes_back(game):
    table = Campaign(game).add(count=2, gm_notes="Cowards")
    stored = table.act(plans.run_plan, "1").but(notes="A spy", gm_notes="The heir")
    assert with_private(for_players(stored).but(name="Back"), stored) == stored.but(name="Back")
    old_file = table.act(table.referee.remove, "#1").but(notes="Older")
    assert with_private(old_file, stored) == stored
    assert with_private(old_file, for_players(stored)) == old_file


@pytest.mark.parametrize("opening", ["An encounter begins", "Eine Begegnung beginnt"])
def test_a_log_loses_its_private_lines_and_the_encounter_names_of_the_last_release(opening):
    entries = [
        LogEntry(title=f"{opening}: The ford: at night"),
        LogEntry(title="Ada: Prone", lines=(Line(text="The ford", private=True), Line(text="She falls."))),
    ]
    assert list(log_for_players(entries)) == [
        LogEntry(title=opening),
        LogEntry(title="Ada: Prone", lines=(Line(text="She falls."),)),
    ]
