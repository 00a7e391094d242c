"""Running a fight: the ambush, initiative, range bands, and what a round's end does."""

from collections.abc import Iterable

from gritdesk_rules.actions.scene import Action, Scene
from gritdesk_rules.combat.referee import Encounter, Gauge, Referee, Seat
from gritdesk_rules.dice.expression import read_expression
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.games.scores import stats as derived
from gritdesk_rules.games.scores import wording
from gritdesk_rules.games.scores.build import building
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat import conditions, harm, opponents
from gritdesk_rules.games.scores.combat.opponents import Opponent
from gritdesk_rules.games.scores.content import Range
from gritdesk_rules.games.scores.notation import SCORES
from gritdesk_rules.games.scores.tables import RANGES
from gritdesk_rules.games.scores.targets import DR, GRT, HEA
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.sheet.blocks import Section, Table, Tile
from gritdesk_rules.text.language import shown, tr

_NOBODY = sample_id("opponent")


class Combatant(Seat):
    stats: Opponent | None = None
    npc: ScoresCharacter | None = None  # an opponent's state
    typed_initiative: int | None = None  # of a player on paper
    placed_at: int | None = None  # their initiative when the seats were last put in order
    band: Range = "close"  # how far from the thick of the fight
    ambushing: bool = False
    holding: bool = False
    spent: bool = False  # this turn's standard action
    dying_blow: bool = False  # was able to act when their initiative came up

    @property
    def lacks_numbers(self) -> bool:
        return self.hostile and not (self.stats and self.npc)

    @property
    def is_mob(self) -> bool:
        return bool(self.stats and self.stats.automatic)


def distance(one: Combatant, other: Combatant) -> str:
    """Two in the same band are close; otherwise the farther band counts."""
    return "close" if one.band == other.band else max(one.band, other.band, key=RANGES.index)


def reaches(one: Combatant, other: Combatant, reach: str) -> bool:
    return RANGES.index(distance(one, other)) <= RANGES.index(reach)


class ScoresEncounter(Encounter[Combatant]):
    key = "scores.encounter"
    seat_model = Combatant


class ScoresReferee(Referee[Combatant, Opponent]):
    model = ScoresEncounter
    opponent = Opponent

    def fits(self, character: Character) -> bool:
        return isinstance(character, ScoresCharacter)

    def armed(self, seat: Combatant, opponent: Opponent | None, scene: Scene) -> Combatant:
        if not opponent:
            return seat
        npc = opponents.as_character(opponent, sample_id(f"opponent {seat.id}"), seat.name)
        return seat.but(stats=opponent, npc=building.add_weapon(npc, scene, npc.weapons[0]))

    def as_opponent(self, character: Character, scene: Scene) -> Opponent:
        if isinstance(character, ScoresCharacter):
            return opponents.from_character(character, scene)
        return super().as_opponent(character, scene)

    def edited(self, seat: Combatant, opponent: Opponent, scene: Scene) -> Combatant:
        return seat.but(stats=opponent, npc=seat.npc and opponents.with_numbers(seat.npc, scene, opponent))

    def renamed(self, party: Party, scene: Scene, seat: Combatant, old_name: str) -> Party:
        return self.change_seat(party, scene, seat.id, npc=seat.npc.but(name=seat.name)) if seat.npc else party

    def roller_of(self, seat: Combatant) -> str:
        return seat.npc.id if seat.npc else seat.id

    def gauges(self, character: Character, scene: Scene) -> Iterable[Gauge]:
        if isinstance(character, ScoresCharacter):
            rules = scene.rules(character)
            yield Gauge(shown(HEA), derived.hea(character, rules), derived.max_hea(character, rules).value, "bad")
            yield Gauge(shown(GRT), derived.grt(character, rules), derived.max_grt(character, rules).value, "accent")

    def who(self, party: Party, scene: Scene, seat: Combatant) -> ScoresCharacter | None:
        """An opponent is in no party, so it is lent the party's rules. None for a player on paper."""
        if seat.npc and (party.house_rules or party.carried_rules):
            return seat.npc.but(house_rules=party.house_rules, carried_rules=party.carried_rules)
        if seat.npc:
            return seat.npc
        member = scene.find(seat.id)
        return member if isinstance(member, ScoresCharacter) else None

    def store(self, party: Party, scene: Scene, seat: Combatant, who: ScoresCharacter) -> Party:
        if seat.npc:
            if who.house_rules or who.carried_rules:
                who = who.but(house_rules={}, carried_rules={})
            return self.change_seat(party, scene, seat.id, npc=who)
        scene.put(who)
        return scene.latest(party)

    def apply(self, party: Party, scene: Scene, identity: str, action: Action[ScoresCharacter]) -> Party:
        """Any action of the sheet, on whoever has this seat."""
        party = scene.latest(party)
        seat = self.of(party).seat(identity)
        return self.store(party, scene, seat, action(who, scene)) if (who := self.who(party, scene, seat)) else party

    def initiative(self, party: Party, scene: Scene, seat: Combatant) -> int | None:
        return who.initiative if (who := self.who(party, scene, seat)) else seat.typed_initiative

    def in_ambush(self, party: Party) -> bool:
        return any(each.ambushing for each in self.of(party).seats)

    def status(self, party: Party, scene: Scene, seat: Combatant) -> str:
        who = self.who(party, scene, seat)
        return scene.game(who).status(who, scene) if who else tr("On paper")

    def is_out(self, party: Party, scene: Scene, seat: Combatant) -> bool:
        return not seat.dying_blow and bool((who := self.who(party, scene, seat)) and derived.down(who, scene))

    def describe(self, opponent: Opponent) -> str:
        shown_here = ("COM", "MOV", shown(HEA))
        numbers = (f"{each.label} {each.value}" for each in self.numbers(opponent) if each.label in shown_here)
        return " · ".join((*numbers, _attack_text(opponent)))

    def numbers(self, opponent: Opponent) -> Iterable[Tile]:
        npc = opponents.as_character(opponent, _NOBODY, opponent.name)
        yield from (Tile(key, derived.die_text(npc, key)) for key in SCORES)
        yield Tile(shown(HEA), str(opponent.hea), tr("GRT {grt}", grt=opponent.grt))
        yield Tile(shown(DR), str(derived.dr(npc).value))
        yield Tile(tr("Damage"), opponent.damage, _attack_text(opponent))

    def section(self, party: Party, scene: Scene, opponents: list[Combatant]) -> Section:
        rows = tuple(
            (
                seat.name,
                " ".join(derived.die_text(seat.npc, key) for key in SCORES),
                _attack_text(seat.stats),
                str(derived.dr(seat.npc).value),
                self.status(party, scene, seat),
            )
            for seat in opponents
            if seat.npc and seat.stats
        )
        headers = (tr("Name"), " ".join(SCORES), tr("Attack"), shown(DR), tr("Now"))
        return Section(tr("Opponents"), (Table(headers, rows, (3, 3, 4, 0.8, 3.5)),))

    def waiting(self, party: Party, scene: Scene) -> list[Combatant]:
        ambush = self.in_ambush(party)
        left = [each for each in super().waiting(party, scene) if each.ambushing or not ambush]
        return sorted(left, key=lambda each: each.holding)

    def turn_starts(self, party: Party, scene: Scene, seat: Combatant) -> Party:
        """Those who tie act together: whoever of them can act now still does, even if they fall first."""
        count = self.initiative(party, scene, seat)
        if count is None or seat.holding or seat.dying_blow:
            return party
        for other in self.waiting(party, scene):
            if other.id != seat.id and not other.holding and self.initiative(party, scene, other) == count:
                who = self.who(party, scene, other)
                if not who or not derived.helpless(who, scene):
                    party = self.change_seat(party, scene, other.id, dying_blow=True)
        return party

    def turn_ends(self, party: Party, scene: Scene, seat: Combatant) -> Party:
        party = self.change_seat(party, scene, seat.id, dying_blow=False)
        return self.apply(party, scene, seat.id, lambda who, _: who.but(stance=who.stance.but(acted=True)))

    def round_ends(self, party: Party, scene: Scene) -> Party:
        ambush = self.in_ambush(party)
        for seat in self.of(party).seats:
            if seat.stats and self._swarms(party, scene, seat) and (seat.ambushing or not ambush):
                party = self._swarm(party, scene, seat, seat.stats)
            party = self.change_seat(
                party, scene, seat.id, ambushing=False, holding=False, spent=False, dying_blow=False
            )
            party = self.apply(party, scene, seat.id, conditions.next_round) if seat.npc else party
        # The ambush comes before the first round.
        return scene.put(party.but(round=party.round - 1)) if ambush else party

    def _swarms(self, party: Party, scene: Scene, seat: Combatant) -> bool:
        who = self.who(party, scene, seat)
        return bool(seat.is_mob and who and not derived.helpless(who, scene))

    def _swarm(self, party: Party, scene: Scene, mob: Combatant, numbers: Opponent) -> Party:
        for seat in [each for each in self.of(party).seats if not each.hostile and reaches(mob, each, numbers.range)]:
            if (who := self.who(party, scene, seat)) and derived.is_dead(who, scene):
                continue
            names = {"mob": mob.name, "name": self.name(seat, scene)}
            prompt = tr("{mob} swarms {name}", **names)
            key = f"{self.roller_of(mob)}.swarm.{seat.id}"
            amount, faces = read_expression(numbers.automatic).roll(scene, prompt, key=key)
            text = tr("{mob} swarms {name} for {amount}, whatever their DR.", amount=amount, **names)
            scene.say(text, faces, "plain" if who else "bad")
            if who:
                party = self.store(party, scene, seat, harm.wound(who, scene, amount, mob.ambushing))
        return party

    def clear(self, party: Party, scene: Scene) -> None:
        scene.for_members(party, ScoresCharacter, _out_of_the_fight)


def _out_of_the_fight(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    return conditions.without_round_bonuses(who).but(initiative=None, cover="none")


def _attack_text(opponent: Opponent) -> str:
    parts = [opponent.damage, shown(opponent.range), wording.tags_text(opponent.tags)]
    if opponent.automatic:
        parts.append(tr("{dice} to each, every round", dice=opponent.automatic))
    return " · ".join(filter(None, parts))


REFEREE = ScoresReferee()
