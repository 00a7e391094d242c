"""Running a fight. Opponents never roll a d20: the players attack, defend and save."""

from collections.abc import Iterable
from functools import partial

from pydantic import Field

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import PlayContext
from gritdesk_rules.combat.drop_in import attack_missed, drop_in_of
from gritdesk_rules.combat.referee import Encounter, Gauge, Referee, Seat
from gritdesk_rules.games.storygame import stats as derived
from gritdesk_rules.games.storygame.character import StorygameCharacter
from gritdesk_rules.games.storygame.combat import paper_seat, play, rules, upkeep
from gritdesk_rules.games.storygame.combat.d20 import SUCCESSES, Test
from gritdesk_rules.games.storygame.combat.players import apply_rule, player_of
from gritdesk_rules.games.storygame.content import Opponent
from gritdesk_rules.games.storygame.state import Enemy
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.sheet.blocks import Section, Table, Tile
from gritdesk_rules.text.language import shown, tr

_EVEN_RATING = 11  # which a d20 with no bonus reaches half the time


class Combatant(Seat):
    stats: Opponent | None = None
    lost: int = Field(default=0, ge=0)
    asleep: bool = False
    provoked_by: str = ""  # the seat that it must attack on its next turn

    @property
    def plot_armor(self) -> int:
        return max(0, self.stats.plot_armor - self.lost) if self.stats else 0


def enemy_of(seat: Combatant) -> Enemy:
    stats = seat.stats
    assert stats, "only an opponent's seat has stats"
    threat = play.Foe(stats.rating, stats.damage, seat.name, seat.id).threat
    danger = play.Peril(stats.save_damage, stats.magical, stats.reduced).danger
    special = (stats.save, danger) if stats.save else None
    return Enemy(seat.id, threat, seat.plot_armor, stats.level, stats.role, special, seat.asleep, seat.provoked_by)


class StorygameEncounter(Encounter[Combatant]):
    key = "storygame.encounter"
    seat_model = Combatant


class StorygameReferee(Referee[Combatant, Opponent]):
    model = StorygameEncounter
    opponent = Opponent

    def fits(self, character: Character) -> bool:
        return isinstance(character, StorygameCharacter)

    def armed(self, seat: Combatant, opponent: Opponent | None, scene: Scene) -> Combatant:
        return seat.but(stats=opponent)

    def status(self, party: Party, scene: Scene, seat: Combatant) -> str:
        if not seat.stats:
            return tr("On paper")
        numbers = tr(
            "Plot Armor {left}/{most} · AR {rating} · {damage}",
            left=seat.plot_armor,
            most=seat.stats.plot_armor,
            rating=seat.stats.rating,
            damage=seat.stats.damage,
        )
        return f"{tr('Asleep')} · {numbers}" if seat.asleep and seat.plot_armor else numbers

    def beside_bar(self, party: Party, scene: Scene, seat: Combatant) -> str:
        if not seat.stats:
            return ""
        numbers = tr("AR {rating} · {damage}", rating=seat.stats.rating, damage=seat.stats.damage)
        return f"{tr('Asleep')} · {numbers}" if seat.asleep and seat.plot_armor else numbers

    def endurance(self, party: Party, scene: Scene, seat: Combatant) -> int:
        member = scene.find(seat.id)
        if isinstance(member, StorygameCharacter):
            return player_of(member, scene).endurance
        return seat.plot_armor

    def targets(self, party: Party, scene: Scene, actor: Combatant) -> list[Combatant]:
        enemies = super().targets(party, scene, actor)
        return [each for each in enemies if not each.asleep] or enemies

    def opponent_of(self, seat: Combatant) -> str:
        return seat.provoked_by

    def waiting(self, party: Party, scene: Scene) -> list[Combatant]:
        return [each for each in super().waiting(party, scene) if not each.asleep]

    def store_enemy(self, party: Party, scene: Scene, enemy: Enemy) -> Party:
        seat = self.of(party).seat(enemy.id)
        lost = seat.lost + seat.plot_armor - enemy.plot_armor
        return self.change_seat(party, scene, seat.id, lost=lost, asleep=enemy.asleep, provoked_by=enemy.provoked_by)

    def is_out(self, party: Party, scene: Scene, seat: Combatant) -> bool:
        if seat.stats:
            return not seat.plot_armor
        member = scene.find(seat.id)
        return isinstance(member, StorygameCharacter) and bool(play.cannot_act(member, scene))

    def describe(self, opponent: Opponent, rules: Ruleset) -> str:
        return tr(
            "AR {rating} · {damage} · Plot Armor {points}",
            rating=opponent.rating,
            damage=opponent.damage,
            points=opponent.plot_armor,
        )

    def numbers(self, opponent: Opponent, rules: Ruleset) -> Iterable[Tile]:
        yield Tile(tr("Attack Rating"), str(opponent.rating))
        yield Tile(tr("Damage"), opponent.damage)
        yield Tile(tr("Plot Armor"), str(opponent.plot_armor))
        if opponent.save:
            yield Tile(tr("{save} save", save=shown(opponent.save)), opponent.save_damage or "–")

    def as_opponent(self, character: Character, scene: Scene) -> Opponent:
        """One rating stands for both their attack and their DEF, so it takes the mean of the two."""
        if not isinstance(character, StorygameCharacter):
            return super().as_opponent(character, scene)
        attack = derived.attacks(character)[0]
        defense = derived.defense(character, scene.rules(character))
        return Opponent(
            name=character.title,
            level=character.level,
            rating=min(max(1, _EVEN_RATING + (attack.bonus.value + defense.value) // 2), 60),
            plot_armor=max(1, derived.max_plot_armor(character)),
            damage=attack.damage.whole_text,
        )

    def renamed(self, party: Party, scene: Scene, seat: Combatant, old_name: str) -> Party:
        for each in scene.members(party):
            if isinstance(each, StorygameCharacter) and each.guards:
                guards = (guard.but(against=seat.name) if guard.against == old_name else guard for guard in each.guards)
                scene.put(each.but(guards=tuple(guards)))
        return party

    def gauges(self, character: Character, scene: Scene) -> Iterable[Gauge]:
        if isinstance(character, StorygameCharacter):
            yield Gauge(tr("Plot Armor"), derived.plot_armor(character), derived.max_plot_armor(character))
            yield Gauge(tr("Grit"), character.grit, max(3, character.grit), "accent", str(character.grit))

    def section(self, party: Party, scene: Scene, opponents: list[Combatant]) -> Section:
        rows = tuple(
            (each.name, self.status(party, scene, each), each.stats.shown_description)
            for each in opponents
            if each.stats
        )
        return Section(tr("Opponents"), (Table((tr("Name"), tr("Now"), tr("Notes")), rows, (3, 4, 5)),))

    def turn_starts(self, party: Party, scene: Scene, seat: Combatant) -> Party:
        if seat.is_member:
            scene.put(scene.get(seat.id, StorygameCharacter).but(acting=True))
        return party

    def turn_ends(self, party: Party, scene: Scene, seat: Combatant) -> Party:
        if seat.is_member:
            party = scene.act_on(party, scene.get(seat.id, StorygameCharacter), upkeep.end_turn)
        return self.change_seat(party, scene, seat.id, provoked_by="")

    def encounter_ends(self, party: Party, scene: Scene) -> None:
        scene.for_members(party, StorygameCharacter, upkeep.end_fight)

    def clear(self, party: Party, scene: Scene) -> None:
        scene.for_members(party, StorygameCharacter, lambda who, _: who.but(acting=False, guards=()))

    def _target(self, party: Party, identity: str) -> Combatant:
        return self.of(party).seat(identity, tr("Click a name to pick the target."))

    def _pair(self, party: Party, identity: str, surprise: bool = False) -> tuple[Combatant, Combatant, play.Foe]:
        """The player and the opponent, whichever of them is attacking."""
        actor = self.actor(party)
        target = self._target(party, identity)
        player, opponent = (target, actor) if actor.hostile else (actor, target)
        if player.hostile or not (stats := opponent.stats):
            raise Refusal(tr("Pick a target on the other side."))
        if not opponent.plot_armor:
            raise Refusal(tr("{name} is dead.", name=opponent.name))
        if actor.asleep:
            raise Refusal(tr("{name} is asleep.", name=actor.name))
        return player, opponent, play.Foe(stats.rating, stats.damage, opponent.name, opponent.id, surprise)

    def _sheet_of(self, player: Combatant, scene: Scene) -> StorygameCharacter:
        if player.paper:
            raise Refusal(tr("They roll from paper, so the chances are not known."))
        return scene.get(player.id, StorygameCharacter)

    def test(self, party: Party, scene: Scene, identity: str, modifier: int = 0) -> Test:
        player, _, foe = self._pair(party, identity)
        if self.actor(party).hostile:
            return play.defense_test(self._sheet_of(player, scene), scene, foe, modifier)
        return play.attack_test(self._sheet_of(player, scene), scene, foe, modifier)

    def attack(self, party: Party, scene: Scene, identity: str, modifier: int = 0, surprise: bool = False) -> Party:
        player, opponent, foe = self._pair(party, identity, surprise)
        scene.involved.add(player.id)
        if self.actor(party).hostile:
            return self._defend(party, scene, player, foe, modifier)
        enemy = enemy_of(opponent)

        def strike() -> None:
            if player.paper:
                damage = paper_seat.strike(party, scene, self.name(player, scene), foe)
            else:
                who, damage = play.strike(self._sheet_of(player, scene), scene, foe, modifier)
                scene.put(who)
            rules.hurt_enemy(PlayContext(scene), enemy, damage)

        return self.store_enemy(scene.staged(party, strike), scene, enemy)

    def _defend(self, party: Party, scene: Scene, player: Combatant, foe: play.Foe, modifier: int) -> Party:
        if player.paper:
            is_missed = paper_seat.defend(party, scene, self.name(player, scene), foe) in SUCCESSES
            return attack_missed(party, scene) if is_missed else party
        who = self._sheet_of(player, scene)
        if who.fate != "unconscious" or drop_in_of(who, scene):
            return scene.act_on(party, who, partial(play.defend, foe=foe, modifier=modifier))
        scene.report(tr("{foe} strikes {name}, who cannot defend", foe=foe.name, name=who.title))
        damage = rules.damage_to(PlayContext(scene), who.id, who.title, foe.threat)
        scene.put(apply_rule(who, scene, lambda context, victim: rules.suffer(context, victim, damage)))
        return party

    def saver(self, party: Party, identity: str) -> Combatant:
        """Whichever of the target and the one acting is a player: a trap springs on a player's own turn."""
        encounter = self.of(party)
        for seat in (encounter.find(identity), encounter.find(encounter.active)):
            if seat and not seat.hostile:
                return seat
        raise Refusal(tr("Click the name of the player who must save."))

    def save_test(self, party: Party, scene: Scene, identity: str, save: str, modifier: int = 0) -> Test:
        return play.check_test(self._sheet_of(self.saver(party, identity), scene), scene, save, modifier)

    def save(self, party: Party, scene: Scene, identity: str, save: str, peril: play.Peril, modifier: int = 0) -> Party:
        player = self.saver(party, identity)
        if player.paper:
            paper_seat.make_save(party, scene, self.name(player, scene), save, peril)
            return party
        who = self._sheet_of(player, scene)
        return scene.act_on(party, who, lambda each, _: play.make_save(each, scene, save, peril, modifier))

    def save_all(self, party: Party, scene: Scene, save: str, peril: play.Peril, modifier: int = 0) -> Party:
        """Everyone who is standing, each with damage dice of their own."""
        standing = [each for each in self.of(party).seats if not each.hostile and not self.is_out(party, scene, each)]
        if not standing:
            raise Refusal(tr("Nobody in the party is standing."))
        for each in standing:
            party = self.save(party, scene, each.id, save, peril, modifier)
        return party


REFEREE = StorygameReferee()
