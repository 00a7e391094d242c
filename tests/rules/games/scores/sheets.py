"""One character's sheet at a table with no Qt."""

from gritdesk_rules.games.scores import stats
from gritdesk_rules.games.scores.combat import attacks
from gritdesk_rules.games.scores.combat.attacks import Attack, Stranger
from gritdesk_rules.games.scores.combat.checks import read_rival
from gritdesk_rules.games.scores.combat.rolling import Situation
from gritdesk_rules.games.scores.content import Weapon
from gritdesk_rules.games.scores.samples import samples
from gritdesk_rules.model.ruleset import Ruleset
from tests.support.table import Table

RULES = Ruleset()
SALVAGER = samples()[0].but(armor=None)  # COM d8, MOV d10, REA d12+1, WIL d6, CHA d6; HEA 18, GRT 23


class Sheet(Table):
    def __init__(self, *options, **changes):
        super().__init__(SALVAGER.but(house_rules={each.key: True for each in options}, **changes))

    @property
    def who(self):
        return self[SALVAGER]

    def act(self, action, *arguments, dice=(), **options):
        self.do(SALVAGER, action, *arguments, dice=dice, **options)
        return stats.hea(self.who, RULES), stats.grt(self.who, RULES)

    def hit_by(self, damage, *tags, dice=()):
        attack = Attack(Weapon(name="Blade", damage=damage, tags=tags), dodge=Situation())
        return self.act(attacks.dodge, Stranger("Foe", read_rival("20")), attack, dice=[2, *dice])

    def down(self):
        return stats.down(self.who, self.scene())
