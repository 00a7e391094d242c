from gritdesk_rules.games.horror.character import Track
from gritdesk_rules.games.registry import games
from tests.support.fight import Fight


def test_a_horror_opponent_surprises_once_and_the_round_closes_the_window():
    fight = Fight("horror", games()["horror"].samples()[3:4], attack="Brutal", surprise=True, poison="weak")
    (victim,) = fight.members
    fight.act(fight.referee.move, "#1", -1)
    fight.act(fight.referee.next_turn)
    fight.act(fight.referee.hit, victim.id, dice=[(6, 6, 6)])
    assert (fight[victim].addon(Track).place, fight.seat().unseen) == ("Dying", False)
    assert "Brutal surprise hit by Foe on The Archivist" in fight.log
    fight.act(fight.referee.next_turn, dice=[1])
    assert fight[victim].addon(Track).place == "Death saves"
    fight.act(fight.referee.wound, "#1", "2d6", dice=[(5, 6)])
    assert fight.seat().hit_points == 0
