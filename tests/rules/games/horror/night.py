"""A party of survivors with the given levels, at a table with no Qt."""

from gritdesk_rules.games.horror import pool, split
from gritdesk_rules.games.horror.character import Grit, HorrorCharacter
from gritdesk_rules.games.horror.track import track_of
from gritdesk_rules.model.documents import Party
from tests.support.table import Table, identity


class Night(Table):
    def __init__(self, *levels, points=None):
        self.all = [
            HorrorCharacter(id=identity(n + 1), game="horror", name="ABCDEFGH"[n], level=each)
            for n, each in enumerate(levels)
        ]
        self.party = Party(id=identity(99), members=tuple(each.id for each in self.all)).with_addon(Grit(points=points))
        super().__init__(*self.all, self.party)

    def pools(self):
        return [(each.points, each.ceiling) for each in pool.shares(self[self.party], self.scene())]

    def place(self, index=0):
        return track_of(self[self.all[index]], self.scene()).place

    def split(self, *groups):
        self.do(self.party, split.split_by_force, [[self.all[n].id for n in group] for group in groups])
