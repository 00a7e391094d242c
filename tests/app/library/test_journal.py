import pytest

from gritdesk.library import journal, managing
from gritdesk.library.session import Request
from gritdesk.render.markdown import sheet_markdown
from gritdesk.render.recap import recap_sheet
from gritdesk_rules.actions import party as clock
from gritdesk_rules.actions.gear import add_item
from gritdesk_rules.actions.log import Event
from gritdesk_rules.actions.perform import on
from gritdesk_rules.dice.expression import roll_freely
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.rows import Item

HERO = sample_id("The Soldier")
US = sample_id("Us")


@pytest.fixture
def play(session):
    session.clock = lambda: session.now
    session.now = 1e9
    session.run(managing.add_samples(session.games))
    session.run(managing.add("Add", Party(id=US, name="Us", members=[HERO])))

    def do(identity, action, *arguments):
        session.now += 60
        session.run(Request("Act", on(identity, lambda each, scene: action(each, scene, *arguments)), identity))

    return do


def test_a_night_begins_when_it_is_started_or_after_a_long_pause(session, play):
    play(HERO, roll_freely, "d6")
    play(US, clock.start_night)
    play(HERO, roll_freely, "d8")
    play(HERO, roll_freely, "d10")
    session.now += 7 * 24 * 3600
    play(HERO, roll_freely, "d12")
    assert [night.rolls for night in journal.nights_of(session.database, US)] == [1, 2, 1]


def test_the_recap_tells_of_fights_falls_levels_items_and_notes(session, play):
    referee = session.games["dicepool"].referee
    play(US, referee.start)
    play(US, referee.add_opponents, referee.opponent(name="Thug"), 2)
    play(HERO, lambda hero, _: hero.but(exhaustion=9))
    play(US, clock.end_round)
    play(US, referee.end)
    for level in (9, 10):
        play(HERO, lambda hero, _, level: hero.but(level=level), level)
    play(HERO, add_item, Item(name="A *black* key"))
    session.run(journal.add_note(HERO, 'She said "event": "night_starts" and left.'))
    for whose in (US, HERO):
        (night,) = journal.nights_of(session.database, whose)
        assert night.recap == {
            Event.FIGHT: ["A fight against Thug 1 and Thug 2 ended after 2 rounds."],
            Event.FALL: ["The Soldier went down."],
            Event.LEVEL: ["The Soldier reached level 10."],
            Event.ITEM: ["The Soldier gained A *black* key."],
            Event.NOTE: ['She said "event": "night_starts" and left.'],
        }
    assert r"gained A \*black\* key" in sheet_markdown(recap_sheet(session.store.find(HERO), night, "Friday"))
    session.undo()
    assert Event.NOTE not in journal.nights_of(session.database, US)[0].recap
