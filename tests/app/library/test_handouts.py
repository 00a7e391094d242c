"""Send to players, and collecting what comes back."""

import pytest

from gritdesk.files.grit import read_grit
from gritdesk.files.returned import open_returned
from gritdesk.library import handouts, packs
from gritdesk.library.review import Review
from gritdesk_rules.compare.origin import Verdict
from gritdesk_rules.content.pack_entries import OWN_PACK, pack_entries, with_entries
from gritdesk_rules.games.dicepool.content import Folk
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.documents import Character, Pack, Party
from tests.support.libraries import Library

US = sample_id("Us")


@pytest.fixture
def libraries(tmp_path):
    made = [Library(tmp_path / name) for name in ("gm", "one", "two")]
    yield made
    for each in made:
        each.close()


def seat(gm, game):
    members = [each for each in games()[game].samples() if isinstance(each, Character)][:2]
    party = Party(id=US, name="Us", notes="SECRET", shared_notes="We owe Ada.", members=[each.id for each in members])
    gm.add(party, *(each.but(gm_notes="SECRET") for each in members))
    return [each.id for each in members]


def send(gm):
    folder, bundles = handouts.send_to_players(gm.session, US, gm.folder, "Friday")
    return [folder / f"{each.documents[1].title}.grit" for each in bundles]


@pytest.mark.parametrize("game", games())
def test_each_player_gets_their_own_and_all_come_back_in_one_step(libraries, game):
    gm, *players = libraries
    members = seat(gm, game)
    party = gm[US]
    returned = []
    for player, identity, other, path in zip(players, members, members[::-1], send(gm), strict=True):
        text = path.read_text("utf-8")
        assert not any(each in text for each in ("SECRET", other, gm[other].name))
        player.take(path)
        assert (player[US].members, player[US].shared_notes) == ((identity,), "We owe Ada.")
        player.change(identity, goals=f"Goal of {identity}")
        returned.append(player.send(US))
        gm.change(identity, money=123)
    review = Review(gm.session)
    files = [review.add(*open_returned(each)) for each in returned]
    assert [[each.label for each in file.differences] for file in files] == [["Goals"], ["Goals"]]
    gm.session.run(review.request([each for file in files for each in file.differences]))
    assert [(gm[each].goals, gm[each].money) for each in members] == [(f"Goal of {each}", 123) for each in members]
    assert gm[US] == party
    gm.session.undo()
    assert not any(gm[each].goals.startswith("Goal of") for each in members)


def test_two_players_who_change_the_shared_notes_clash_with_each_other(libraries):
    gm, *players = libraries
    seat(gm, "scores")
    review = Review(gm.session)
    for player, path in zip(players, send(gm), strict=True):
        player.take(path)
        player.change(US, shared_notes=player.folder.name)
        review.add(*open_returned(player.send(US)))
    first, second = (file.differences[0] for file in review.files)
    assert (first.verdict, second.verdict, second.ours, second.theirs) == (Verdict.NEWER, Verdict.CLASH, "one", "two")
    gm.session.run(review.request([first]))
    assert gm[US].shared_notes == "one"


def test_a_player_gets_the_packs_that_they_use_without_the_opponents(libraries):
    gm, player, _ = libraries
    user, _ = seat(gm, "dicepool")
    foe = games()["dicepool"].referee.opponent
    salt = with_entries(Pack(id=sample_id("salt"), name="Salt"), Folk, [Folk(name="Saltborn")])
    salt = with_entries(salt, foe, [foe(name="SECRET")])
    unused = with_entries(Pack(id=sample_id("iron"), name="Iron"), Folk, [Folk(name="SECRET")])
    gm.add(salt, unused, with_entries(OWN_PACK, Folk, [Folk(name="SECRET")]))
    gm.change(user, folk=pack_entries(salt, Folk)[0])
    first, second = send(gm)
    assert "SECRET" not in first.read_text("utf-8") and not read_grit(second.read_bytes()).packs
    player.take(first)
    assert "Saltborn" in [each.name for each in player.session.scene().catalog(Folk)]
    assert gm.take(first, prefer_file=True).differences == []

    gm.add(with_entries(salt, Folk, [Folk(name="Saltborn"), Folk(name="Reefborn")]))
    again = send(gm)[0]
    assert again.parent.name == "Us Friday 2" and first.exists()
    player.take(again)
    (installed,) = (each for each in packs.installed(player.session) if each.name == "Salt")
    assert [each.name for each in pack_entries(installed, Folk)] == ["Saltborn", "Reefborn"]
