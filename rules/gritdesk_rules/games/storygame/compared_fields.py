"""What two versions of a character are compared by."""

from gritdesk_rules.compare.fields import Aspect, Aspects, Rows, joined
from gritdesk_rules.games.storygame import stats
from gritdesk_rules.text.language import shown, tr, trn
from gritdesk_rules.text.words import signed

_FATES = {"": tr("standing"), "flare": tr("Flare"), "unconscious": tr("unconscious"), "dead": tr("dead")}

OF_CHARACTERS: Aspects = (
    Aspect(tr("Plot Armor"), ("plot_armor", "plot_armor_of"), lambda who, _: stats.plot_armor(who), is_amount=True),
    Aspect(tr("Grit"), ("grit",)),
    Rows(tr("Wound"), "wounds", lambda wound: trn("{count} to go", "{count} to go", wound["duration"])),
    Aspect(tr("Fate"), ("fate", "flare"), lambda who, _: _FATES[who.fate]),
    Aspect(tr("Fades"), ("fades",)),
    Aspect(tr("Class"), ("calling",)),
    Rows(tr("Ability"), "ability_scores", str, is_table=True),
    Rows(tr("Typed number"), "typed", str, is_table=True),
    Aspect(tr("Plot Die"), ("plot_die",), lambda who, _: tr("d{sides}", sides=stats.plot_die(who))),
    Aspect(tr("Attack bonus"), ("attack_bonus",)),
    Aspect(tr("Damage"), ("damage",)),
    Aspect(tr("Armor"), ("armor",), lambda who, _: shown(who.armor)),
    Aspect(tr("Shield"), ("shield",)),
    Rows(tr("Weapon"), "weapons", lambda weapon: joined(weapon["damage"], signed(weapon["bonus"]))),
    Rows(tr("Talent or spell"), "talents"),
    Rows(tr("Uses spent"), "spent", str, is_table=True),
    Rows(tr("Gear"), "gear"),
)
