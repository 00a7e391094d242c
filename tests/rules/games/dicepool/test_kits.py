"""A kit's weapons, which it states itself, and the gear entries of the same name."""

from gritdesk_rules.content.references import check_references, with_renamed
from gritdesk_rules.games.dicepool.build.starting import Arm, Kit
from gritdesk_rules.games.dicepool.content import Gear


def test_a_kits_weapon_follows_a_rename_and_keeps_its_effects():
    kit = Kit(name="Reaper's kit", gear=[Arm(name="Scythe", die=8), Arm(name="Smock", type="armor", die=4)])
    renamed = Gear(name="War scythe", die=8, effects=["+1 attack"])
    followed = with_renamed(kit, Gear.kind, "scythe", renamed.name)
    weapon, armor = followed.gear_entries(lambda model: [renamed] if model is Gear else [])
    assert (weapon, armor.name) == (renamed, "Smock")
    check_references(followed, lambda model: [], [Gear, Kit])  # neither name needs an entry
