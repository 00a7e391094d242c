"""Running a fight. Opponents keep ordinary hit points, and the host game makes the attack rolls."""

from collections.abc import Iterable
from functools import partial

from pydantic import Field

from gritdesk_rules.actions.log import Face
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import PlayContext
from gritdesk_rules.combat.referee import Encounter, Gauge, Referee, Seat
from gritdesk_rules.dice.expression import read_expression
from gritdesk_rules.games.horror import pool, split, tables
from gritdesk_rules.games.horror.character import HorrorCharacter, Track, has_track
from gritdesk_rules.games.horror.combat import checks, damage, rules
from gritdesk_rules.games.horror.combat.events import HIT_NAMES
from gritdesk_rules.games.horror.combat.poison import POISON_NAMES
from gritdesk_rules.games.horror.content import ATTACK_DICE, Opponent
from gritdesk_rules.games.horror.track import DEAD, hue, ignored_by, track_of
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.sheet.blocks import Section, Table, Tile
from gritdesk_rules.text.language import shown, tr

_AVERAGE_HIT_DIE = 4  # for a class that ignores nothing; each face ignored adds 1
_WHOLE_TRACK = DEAD * tables.SLOTS
_HEAVY_WEAPON = 8  # the most that it deals


class Combatant(Seat):
    stats: Opponent | None = None
    damage: int = Field(default=0, ge=0)
    unseen: bool = False  # its next attack is a surprise

    @property
    def hit_points(self) -> int:
        return max(0, self.stats.hit_points - self.damage) if self.stats else 0


class HorrorEncounter(Encounter[Combatant]):
    key = "horror.encounter"
    seat_model = Combatant


def _checks_left(character: Character, scene: Scene) -> int:
    track = track_of(character, scene)
    return _WHOLE_TRACK - track.rung * tables.SLOTS - track.checks


def _threat(opponent: Opponent, surprise: bool) -> str:
    parts = [HIT_NAMES[ATTACK_DICE[opponent.attack]]]
    if opponent.poison:
        parts.append(POISON_NAMES[opponent.poison])
    if surprise:
        parts.append(tr("Surprise"))
    return " · ".join(parts)


class HorrorReferee(Referee[Combatant, Opponent]):
    model = HorrorEncounter
    opponent = Opponent

    def fits(self, character: Character) -> bool:
        return has_track(character)

    def armed(self, seat: Combatant, opponent: Opponent | None, scene: Scene) -> Combatant:
        return seat.but(stats=opponent, unseen=bool(opponent and opponent.surprise))

    def status(self, party: Party, scene: Scene, seat: Combatant) -> str:
        if not seat.stats:
            return tr("On paper")
        points = tr("{left} of {most} HP", left=seat.hit_points, most=seat.stats.hit_points)
        return f"{points} · {_threat(seat.stats, seat.unseen)}"

    def beside_bar(self, party: Party, scene: Scene, seat: Combatant) -> str:
        return _threat(seat.stats, seat.unseen) if seat.stats else ""

    def is_out(self, party: Party, scene: Scene, seat: Combatant) -> bool:
        if seat.stats:
            return not seat.hit_points
        member = scene.find(seat.id)
        return bool(seat.is_member and member and member.addon(Track).state == "dead")

    def endurance(self, party: Party, scene: Scene, seat: Combatant) -> int:
        if seat.stats:
            return seat.hit_points
        member = scene.find(seat.id)
        return _checks_left(member, scene) if isinstance(member, Character) and seat.is_member else _WHOLE_TRACK

    def describe(self, opponent: Opponent, rules: Ruleset) -> str:
        return f"{tr('{points} HP', points=opponent.hit_points)} · {_threat(opponent, opponent.surprise)}"

    def numbers(self, opponent: Opponent, rules: Ruleset) -> Iterable[Tile]:
        dice = ATTACK_DICE[opponent.attack]
        yield Tile(tr("Level"), str(opponent.level))
        yield Tile(tr("Hit points"), str(opponent.hit_points))
        yield Tile(tr("Attack"), f"{shown(tables.SEVERITIES[dice])} {dice}d6")
        if opponent.poison:
            yield Tile(tr("Poison"), POISON_NAMES[opponent.poison])
        if opponent.surprise:
            yield Tile(tr("First attack"), tr("Surprise"))

    def as_opponent(self, character: Character, scene: Scene) -> Opponent:
        """Only players have a track, so a villain gets assumed hit points, by level and toughness."""
        weapons = character.weapons if isinstance(character, HorrorCharacter) else []
        heavy = any(read_expression(each.damage).highest >= _HEAVY_WEAPON for _, each in weapons)
        return Opponent(
            name=character.title,
            level=min(character.level, tables.MAX_LEVEL),
            hit_points=(character.level + 1) * (_AVERAGE_HIT_DIE + ignored_by(character, scene).value),
            attack="heavy" if heavy else "light",
        )

    def gauges(self, character: Character, scene: Scene) -> Iterable[Gauge]:
        track = track_of(character, scene)
        yield Gauge(tr("State"), _checks_left(character, scene), _WHOLE_TRACK, hue(track.state), track.place)

    def shared_gauges(self, party: Party, scene: Scene) -> Iterable[Gauge]:
        shares = [each for each in pool.shares(party, scene) if each.members]
        for share in shares:
            whose = tr("Grit of {names}", names=split.names(share.members, scene))
            yield Gauge(whose if len(shares) > 1 else tr("Grit"), share.points, share.ceiling, "accent")

    def section(self, party: Party, scene: Scene, opponents: list[Combatant]) -> Section:
        rows = tuple(
            (each.name, self.status(party, scene, each), each.stats.shown_description)
            for each in opponents
            if each.stats
        )
        return Section(tr("Opponents"), (Table((tr("Name"), tr("Now"), tr("Notes")), rows, (3, 4, 5)),))

    def _target(self, party: Party, identity: str) -> Combatant:
        return self.of(party).seat(identity, tr("Click a name to pick the target."))

    def attack_of(self, party: Party, scene: Scene, identity: str) -> tuple[damage.Attack, Combatant]:
        actor = self.actor(party)
        target = self._target(party, identity)
        if not actor.stats or not actor.hit_points:
            raise Refusal(tr("It is not the turn of an opponent who can act."))
        if target.hostile:
            raise Refusal(tr("Pick one of the party as the target."))
        dice = ATTACK_DICE[actor.stats.attack]
        return damage.Attack(dice, actor.unseen, actor.stats.poison, actor.name, actor.id), target

    def hit(self, party: Party, scene: Scene, identity: str) -> Party:
        attack, target = self.attack_of(party, scene, identity)
        scene.involved.add(target.id)
        party = self._end_attack(party, scene)
        if target.paper:
            rolled = rules.roll_hit(PlayContext(scene), attack, identity, self.name(target, scene))
            faces = [Face(sides=6, value=face) for face in sorted(rolled, reverse=True)]
            scene.say(tr("To be marked on paper."), faces, "warn")
            if attack.surprise:
                scene.say(tr("Surprise adds a 6, unless every die is ignored."), tone="warn")
            if attack.poison:
                scene.say(f"{POISON_NAMES[attack.poison]}.", tone="warn")
            return party
        return scene.act_on(party, scene.get(identity, Character), partial(damage.hit, attack=attack))

    def miss(self, party: Party, scene: Scene) -> Party:
        scene.report(tr("{name} misses", name=self.name(self.actor(party), scene)))
        return self._end_attack(party, scene)

    def _end_attack(self, party: Party, scene: Scene) -> Party:
        """Hit or miss, the surprise is spent and Grit is free again."""
        party = self.change_seat(party, scene, self.actor(party).id, unseen=False)
        return pool.unlock(party, scene)

    def wound(self, party: Party, scene: Scene, identity: str, dice: str) -> Party:
        target = self._target(party, identity)
        expression = read_expression(dice)
        if not target.hit_points:
            raise Refusal(tr("Pick an opponent who is still standing."))
        title = tr("Damage to {name}", name=target.name)
        actor = self.of(party).find(self.of(party).active)
        if actor:
            scene.report(tr("{attacker} hits {name}", attacker=self.name(actor, scene), name=target.name))
            scene.involved.add(actor.id)
        else:
            scene.report(title)
        if actor and actor.is_member:
            amount, faces = checks.roll_dealt(scene.get(actor.id, Character), scene, dice, title)
        else:
            amount, faces = expression.roll(scene, title, key=f"{actor.id if actor else identity}.damage")
        amount = max(0, amount)
        if amount >= target.hit_points:
            scene.say(tr("{name} takes {amount} damage, and falls.", name=target.name, amount=amount), faces, "good")
        else:
            scene.say(tr("{name} takes {amount} damage.", name=target.name, amount=amount), faces, "good")
        return self.change_seat(party, scene, identity, damage=target.damage + min(amount, target.hit_points))


REFEREE = HorrorReferee()
