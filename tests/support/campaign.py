"""A party of samples with a prepared encounter, at a table with no Qt."""

from gritdesk.files.pack_file import bundled_packs
from gritdesk_rules.combat import plans
from gritdesk_rules.combat.forecast.simulation import matchup_of, play_fights
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.documents import Character, Party
from tests.support.table import Table, identity


def samples_of(game):
    return [each for each in games()[game].samples() if isinstance(each, Character)]


class Campaign(Table):
    """Its one plan has the id "1", and its groups "2", "3" and so on."""

    def __init__(self, game, members=None):
        self.members = samples_of(game)[-2:] if members is None else members
        self.referee = games()[game].referee
        self.party = Party(id=identity(1), name="Us", members=tuple(each.id for each in self.members))
        super().__init__(*bundled_packs().values(), *self.members, self.party)
        self.bestiary = self.scene().catalog(self.referee.opponent)
        self.act(plans.add_plan, game)

    def act(self, action, *arguments, **options):
        return self.do(self.party, action, *arguments, **options)

    def add(self, opponent=None, count=1, **options):
        self.act(plans.add_group, "1", opponent or self.bestiary[0], count, **options)
        return self

    @property
    def plan(self):
        return plans.plan_of(self[self.party], "1")

    @property
    def seats(self):
        return self.referee.of(self[self.party]).seats

    def matchup(self, **options):
        return matchup_of(self[self.party], self.scene(), self.plan, **options)

    def forecast(self, fights, **options):
        return play_fights(self.matchup(**options), games(), "test", range(fights))
