"""Defense, saves, attacks, checks and damage, as actions on a character. Each roll has a test that gives its odds."""

from dataclasses import dataclass

from gritdesk_rules.actions.conditions import after_roll
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import PlayContext
from gritdesk_rules.combat.drop_in import attack_missed, drop_in_of, out_of_action
from gritdesk_rules.content.effects import Effect
from gritdesk_rules.games.storygame import stats, tables
from gritdesk_rules.games.storygame.character import StorygameCharacter
from gritdesk_rules.games.storygame.combat import rolls, rules
from gritdesk_rules.games.storygame.combat.d20 import SUCCESSES, Test
from gritdesk_rules.games.storygame.combat.players import apply_rule, player_of, player_with, stored
from gritdesk_rules.games.storygame.roll_stats import Attack, Damage, Power, damage_of
from gritdesk_rules.games.storygame.state import Danger, Player, Threat
from gritdesk_rules.model.documents import Document
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, tr


def _typed_damage(text: str) -> Damage | None:
    return damage_of(text.strip()) if text.strip() else None


@dataclass(frozen=True)
class Foe:
    """A `Threat` as it is typed. Whatever is left out, the player does not know."""

    rating: int | None = None
    damage: str = ""
    name: str = ""
    seat: str = ""
    surprise: bool = False

    @property
    def threat(self) -> Threat:
        return Threat(self.rating, _typed_damage(self.damage), self.name, self.seat, self.surprise)


@dataclass(frozen=True)
class Peril:
    """A `Danger` as it is typed."""

    damage: str = ""
    magical: bool = False
    reduced: bool = False
    surprise: bool = False
    seat: str = ""

    @property
    def danger(self) -> Danger:
        return Danger(_typed_damage(self.damage), self.magical, self.reduced, self.surprise, self.seat)


UNKNOWN = Foe()
NO_DAMAGE = Peril()


def cannot_act(who: StorygameCharacter, scene: Scene) -> str:
    if drop_in_of(who, scene):
        return out_of_action(who, scene)
    if who.fate == "unconscious":
        return tr("{name} is unconscious.", name=who.title)
    return tr("{name} is dead.", name=who.title) if who.fate == "dead" else ""


def able_player(who: StorygameCharacter, scene: Scene) -> Player:
    if reason := cannot_act(who, scene):
        raise Refusal(reason)
    return player_of(who, scene)


def require_value(player: Player, name: str) -> None:
    if name in tables.SAVES and name not in player.stats.saves:
        raise Refusal(tr("Give {save} a value on the Build tab first.", save=shown(name)))


def require_usable(player: Player, power: Power) -> None:
    require_value(player, power.check)
    if power.uses and not player.uses[power.id]:
        raise Refusal(tr("{talent} is used up until the next game night.", talent=power.name))
    if player.grit < power.cost:
        text = tr(
            "{talent} costs {cost} Grit, and {name} has {grit}.",
            talent=power.name,
            cost=power.cost,
            name=player.name,
            grit=player.grit,
        )
        raise Refusal(text)


def reaching_check(player: Player, name: str) -> tuple[Effect, ...]:
    return (player.stats.saves[name] if name in tables.SAVES else player.stats.checks[name]).reached


def _attack_with(who: StorygameCharacter, key: str | None) -> Attack:
    if key is None:
        return stats.readied(who)
    if found := next((each for each in stats.attacks(who) if each.key == key), None):
        return found
    raise Refusal(tr("That is no longer on the sheet."))


# Tests


def defense_test(who: StorygameCharacter, scene: Scene, foe: Foe, modifier: int = 0) -> Test:
    return rolls.defense_test(able_player(who, scene), Threat(foe.rating), modifier)


def attack_test(who: StorygameCharacter, scene: Scene, foe: Foe, modifier: int = 0, key: str | None = None) -> Test:
    threat = Threat(foe.rating, name=foe.name)
    return rolls.attack_test(able_player(who, scene), _attack_with(who, key), threat, modifier)


def check_test(who: StorygameCharacter, scene: Scene, name: str, modifier: int = 0) -> Test:
    """Of an ability or a save."""
    player = able_player(who, scene)
    require_value(player, name)
    return rolls.check_test(player, name, modifier)


# Titles


def defense_title(name: str, foe: Foe) -> str:
    return tr("{name} defends against {foe}", name=name, foe=foe.name) if foe.name else tr("{name} defends", name=name)


def attack_title(name: str, foe: Foe, weapon: str = "") -> str:
    if foe.name:
        return tr("{name} attacks {foe}", name=name, foe=foe.name)
    return tr("{name} attacks: {weapon}", name=name, weapon=weapon)


def save_title(name: str, save: str) -> str:
    return tr("{name}: {save} save", name=name, save=shown(save))


# Actions


def defend(who: StorygameCharacter, scene: Scene, foe: Foe = UNKNOWN, modifier: int = 0) -> StorygameCharacter:
    player = able_player(who, scene)
    threat = foe.threat
    scene.report(defense_title(who.title, foe))
    outcome = rules.defend(PlayContext(scene), player, threat, modifier)
    who = stored(who, player, scene)
    if outcome in SUCCESSES:
        who = attack_missed(who, scene)
    return after_roll(who, scene, player.stats.defense.reached)


def make_save(
    who: StorygameCharacter, scene: Scene, name: str, peril: Peril = NO_DAMAGE, modifier: int = 0
) -> StorygameCharacter:
    player = able_player(who, scene)
    require_value(player, name)
    danger = peril.danger
    scene.report(save_title(who.title, name))
    damage = rules.make_save(PlayContext(scene), player, name, danger, modifier)
    who = stored(who, player, scene)
    if danger.damage and not damage:
        who = attack_missed(who, scene)
    return after_roll(who, scene, reaching_check(player, name))


def check_ability(who: StorygameCharacter, scene: Scene, name: str, modifier: int = 0) -> StorygameCharacter:
    player = able_player(who, scene)
    scene.report(tr("{name}: {ability} check", name=who.title, ability=shown(name)))
    rules.check(PlayContext(scene), player, name, modifier)
    return after_roll(stored(who, player, scene), scene, reaching_check(player, name))


def strike(
    who: StorygameCharacter, scene: Scene, foe: Foe, modifier: int = 0, key: str | None = None
) -> tuple[StorygameCharacter, int]:
    """With the attack of this key, or else the readied one. Also gives the damage dealt."""
    player = able_player(who, scene)
    used = _attack_with(who, key)
    if used.power:
        require_usable(player, used.power)
    scene.report(attack_title(who.title, foe, used.name))
    blow = rules.strike(PlayContext(scene), player, used, Threat(foe.rating, name=foe.name), modifier)
    if blow.critical:
        lose_all_grit(who, scene, player)
    reached = reaching_check(player, used.check) if used.check else used.bonus.reached
    reached += used.damage.reached if blow.damage else ()
    return after_roll(stored(who, player, scene), scene, reached), blow.damage


def attack(
    who: StorygameCharacter, scene: Scene, foe: Foe = UNKNOWN, modifier: int = 0, key: str | None = None
) -> StorygameCharacter:
    return strike(who, scene, foe, modifier, key)[0]


def lose_all_grit(member: Document, scene: Scene, acting: Player | None = None) -> None:
    """For the member's whole party. The caller stores the one who is acting."""
    members = (each for each in scene.members(scene.group_of(member)) if isinstance(each, StorygameCharacter))
    others = [(each, player_with(each, scene, None)) for each in members if not acting or each.id != acting.id]
    rules.lose_all_grit(PlayContext(scene), [*filter(None, [acting]), *(player for _, player in others)])
    for who, player in others:
        scene.put(stored(who, player, scene))


def take_damage(who: StorygameCharacter, scene: Scene, damage: int, surprise: bool = False) -> StorygameCharacter:
    if who.fate == "dead" and not drop_in_of(who, scene):
        raise Refusal(tr("{name} is dead.", name=who.title))
    scene.report(tr("{damage} damage to {name}", damage=damage, name=who.title))
    if not drop_in_of(who, scene):  # a lent track takes the damage, and has its own headline
        scene.headline(tr("{damage} damage taken", damage=damage), "bad")
    return apply_rule(who, scene, lambda context, player: rules.suffer(context, player, damage, surprise))
