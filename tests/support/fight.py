"""An encounter at a table with no Qt and no database."""

import pytest

from gritdesk_rules.games.registry import games
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.errors import Refusal
from tests.support.table import Table, identity


class Fight(Table):
    def __init__(self, game, members, count=1, **opponent):
        self.referee = games()[game].referee
        self.members = members
        self.party = Party(id=identity(1), members=tuple(each.id for each in members))
        super().__init__(*members, self.party)
        self.act(self.referee.start)
        self.act(self.referee.add_opponents, self.referee.opponent(name="Foe", **opponent), count)

    def act(self, action, *arguments, dice=()):
        return self.do(self.party, action, *arguments, dice=dice)

    def refused(self, cause, action, *arguments):
        with pytest.raises(Refusal, match=cause):
            self.act(action, *arguments)

    def go(self, who):
        self.act(self.referee.give_turn, getattr(who, "id", who))

    def seat(self, who="#1"):
        return self.referee.of(self[self.party]).seat(getattr(who, "id", who))

    def acting(self):
        return self.referee.name(self.referee.actor(self[self.party]), self.scene())
