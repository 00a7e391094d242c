"""One character's sheet at a table with no Qt."""

from gritdesk_rules.games.scores import pools, stats
from gritdesk_rules.games.scores.character import ScoresItem
from gritdesk_rules.games.scores.combat import attacks, rolling
from gritdesk_rules.games.scores.combat.arms import bare_arm
from gritdesk_rules.games.scores.combat.checks import read_rival
from gritdesk_rules.games.scores.combat.fighters import fighter_of
from gritdesk_rules.games.scores.combat.rolling import Situation
from gritdesk_rules.games.scores.combat.rules.attacks import Attack, Stranger
from gritdesk_rules.games.scores.content import Armor, Weapon
from gritdesk_rules.games.scores.samples import samples
from gritdesk_rules.model.ruleset import Ruleset
from tests.support.table import Table

RULES = Ruleset()
# COM d8, MOV d10, REA d12+1, WIL d6, CHA d6; HEA 18, GRT 23; no armor
SALVAGER = samples()[0].but(inventory=tuple(each for each in samples()[0].inventory if not each.slot))


class Sheet(Table):
    def __init__(self, *options, dr=0, **changes):
        worn = [ScoresItem.of(Armor(name="Suit", dr=dr), equipped=True)] if dr else []
        house_rules = {each.key: True for each in options}
        super().__init__(SALVAGER.but(house_rules=house_rules, inventory=(*SALVAGER.inventory, *worn), **changes))

    @property
    def who(self):
        return self[SALVAGER]

    @property
    def fighter(self):
        return fighter_of(self.who, self.scene())

    @property
    def stats(self):
        return stats.stats_of(self.who, RULES)

    @property
    def headline(self):
        return self.entries[-1].headline

    def act(self, action, *arguments, dice=(), **options):
        self.do(SALVAGER, action, *arguments, dice=dice, **options)
        return pools.hea(self.who, RULES), pools.grt(self.who, RULES)

    def hit_by(self, damage, *tags, dice=()):
        attack = Attack(Weapon(name="Blade", damage=damage, tags=tags), dodge=Situation())
        return self.act(attacks.dodge, Stranger("Foe", read_rival("20")), attack, dice=[2, *dice])

    def throw(self, key, check="", wielding=None):
        changes = bare_arm(self.who, self.scene(), wielding).changes
        return rolling.throw_of(self.fighter, key, check, wielding=changes)

    def down(self):
        return self.fighter.down
