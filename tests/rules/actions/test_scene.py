"""An action returns its own document and puts others."""

import pytest

from gritdesk_rules.actions import party as clock
from gritdesk_rules.games.horror import pool
from gritdesk_rules.games.horror.character import Grit, Track
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.documents import Party
from tests.support.table import Table, identity


@pytest.fixture
def member():
    return games()["horror"].create(identity(1), "Ada", 1)


@pytest.fixture
def party(member):
    return Party(id=identity(2), name="Watch", members=(member.id,))


def test_an_action_that_both_puts_and_returns_its_document_is_loud(party):
    def forgetful(party, scene):
        scene.put(party.but(round=2))
        return party.but(name="Renamed")

    table = Table(party)
    with pytest.raises(RuntimeError, match="both put and returned Watch"):
        table.do(party, forgetful)
    assert table[party] == party


def test_a_members_action_sees_and_changes_the_party_that_is_in_hand(party, member):
    def spend(who, scene):
        left = scene.party_of(who).addon(Grit).points - 2
        return pool.set_points(who, scene, left).with_addon(Track(checks=1))

    def action(party, scene):
        party = scene.act_on(pool.set_points(party, scene, 7), scene.latest(member), spend)
        assert party.id not in scene.changed
        return party.but(name="Renamed")

    table = Table(member, party)
    after = table.do(party, action)
    assert (after.name, after.addon(Grit).points, table[member].addon(Track).checks) == ("Renamed", 5, 1)


def test_staging_leaves_an_earlier_put_in_place(party, member):
    scene = Table(member, party).scene()
    earlier = scene.put(party.but(name="Earlier"))
    after = clock.end_round(party.but(name="In hand"), scene)
    assert (after.name, after.round) == ("In hand", 2)
    assert scene.party_of(member) is earlier


@pytest.mark.parametrize("game", games())
def test_a_referee_puts_no_party(game, party, member):
    referee = games()[game].referee
    scene = Table(member, party).scene()
    party = referee.add_paper_seat(referee.start(party, scene), scene, "Pat")
    for _ in range(3):
        party = referee.next_turn(party, scene)
    assert party.round == 2
    assert not referee.is_running(referee.end(party, scene))
    assert party.id not in scene.changed
