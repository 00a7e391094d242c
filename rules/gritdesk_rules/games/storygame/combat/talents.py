"""Using a talent or spell that is no attack."""

from gritdesk_rules.actions import conditions, gear
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import PlayContext
from gritdesk_rules.games.storygame.character import StorygameCharacter, StorygameCondition
from gritdesk_rules.games.storygame.combat import play, rules
from gritdesk_rules.games.storygame.combat.encounter import REFEREE, enemy_of
from gritdesk_rules.games.storygame.combat.players import apply_rule, player_of, stored
from gritdesk_rules.games.storygame.content import Talent
from gritdesk_rules.games.storygame.roll_stats import Power
from gritdesk_rules.games.storygame.state import Player
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, tr


def is_active(who: StorygameCharacter, talent: Talent) -> bool:
    return bool(talent.lasts) and any(each.on and each.entry == talent.condition for each in who.conditions)


def use_talent(who: StorygameCharacter, scene: Scene, identity: str, modifier: int = 0) -> StorygameCharacter:
    player = play.able_player(who, scene)
    power = next((each for each in player.stats.powers if each.id == identity), None)
    if not power:
        raise Refusal(tr("That is no longer on the sheet."))
    talent = power.talent
    play.require_usable(player, power)
    if talent.lasts and all(is_active(each, talent) for each in _receivers(who, scene, talent)):
        raise Refusal(tr("{talent} is active already.", talent=power.name))
    scene.report(f"{who.title}: {power.name}")
    scene.headline(power.name)
    works = rules.invoke(PlayContext(scene), player, power, modifier)
    who = stored(who, player, scene)
    if power.check:
        who = conditions.after_roll(who, scene, play.reaching_check(player, power.check))
    return _take_effect(who, scene, player, power) if works else who


def _take_effect(who: StorygameCharacter, scene: Scene, player: Player, power: Power) -> StorygameCharacter:
    talent = power.talent
    if talent.description:
        scene.say(talent.shown_description, tone="good")
    if talent.item:
        who = gear.add_plain_item(who, scene, talent.item)
        scene.say(tr("{name} now has: {item}.", name=who.title, item=shown(talent.item)))
    if talent.lasts:
        who = _start_condition(who, scene, talent)
    if talent.does == "mend":
        return _mend(who, scene)
    if talent.does:
        _hinder(who, scene, player, talent)
    return who


def _friends(who: StorygameCharacter, scene: Scene) -> list[StorygameCharacter]:
    members = scene.members(scene.group_of(who))
    return [each for each in members if isinstance(each, StorygameCharacter) and each.id != who.id]


def _receivers(who: StorygameCharacter, scene: Scene, talent: Talent) -> list[StorygameCharacter]:
    return [who, *_friends(who, scene)] if talent.party else [who]


def with_condition_of(who: StorygameCharacter, scene: Scene, talent: Talent) -> StorygameCharacter:
    return conditions.add_condition(who, scene, StorygameCondition.of(talent.condition, lasts=talent.lasts), renew=True)


def _start_condition(who: StorygameCharacter, scene: Scene, talent: Talent) -> StorygameCharacter:
    for friend in _receivers(who, scene, talent)[1:]:
        scene.put(with_condition_of(friend, scene, talent))
    return with_condition_of(who, scene, talent)


def _mend(who: StorygameCharacter, scene: Scene) -> StorygameCharacter:
    """The patient may also be a character whose sheet is not in this library."""
    patients = [each for each in (*_friends(who, scene), who) if rules.can_mend(player_of(each, scene))]
    if not patients:
        return who
    options = [*(each.title for each in patients), tr("Someone else at the table")]
    choice = scene.choose(tr("Who is helped?"), options)
    if choice == len(patients):
        return who
    mended = apply_rule(patients[choice], scene, rules.mend)
    if mended.id == who.id:
        return mended
    scene.put(mended)
    return who


def _hinder(who: StorygameCharacter, scene: Scene, player: Player, talent: Talent) -> None:
    """Without an encounter there are no opponents to change, and the GM applies it."""
    party = scene.party_of(who)
    if not party or not REFEREE.is_running(party):
        return
    enemies = [enemy_of(each) for each in REFEREE.of(party).seats if each.plot_armor]
    if talent.does == "lull":
        rules.lull(PlayContext(scene), who.level, enemies)
    elif enemies:
        choice = scene.choose(tr("Which foe?"), [each.threat.name for each in enemies]) if enemies[1:] else 0
        rules.provoke(PlayContext(scene), player, enemies[choice])
    for each in enemies:
        party = scene.put(REFEREE.store_enemy(party, scene, each))
