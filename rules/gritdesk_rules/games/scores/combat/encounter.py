"""Running a fight: the ambush, initiative, range bands, and what a round's end does."""

from collections.abc import Callable, Iterable, Sequence
from typing import Self

from pydantic import model_validator

from gritdesk_rules.actions.scene import Action, Scene
from gritdesk_rules.combat.context import PlayContext
from gritdesk_rules.combat.referee import Encounter, Gauge, Referee, Seat
from gritdesk_rules.dice.expression import read_expression
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.games.scores import tables, wording
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat import conditions, opponents
from gritdesk_rules.games.scores.combat.fighters import fighter_of, status, tracks_of, view_of, with_state
from gritdesk_rules.games.scores.combat.opponents import Opponent
from gritdesk_rules.games.scores.combat.rules import attacks
from gritdesk_rules.games.scores.combat.rules.attacks import Side, Stranger
from gritdesk_rules.games.scores.content import Range
from gritdesk_rules.games.scores.state import Fighter
from gritdesk_rules.games.scores.stats import names, stats_of
from gritdesk_rules.games.scores.tables import RANGES
from gritdesk_rules.games.scores.targets import DR, GRT, HEA
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.sheet.blocks import Section, Table, Tile
from gritdesk_rules.text.language import shown, tr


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

    @model_validator(mode="after")
    def _of_this_game(self) -> Self:
        if self.npc and self.npc.game != tables.BOOK.game:
            text = tr("the game of the opponent '{name}' should be {game}", name=self.name, game=tables.BOOK.game)
            raise ValueError(text)
        return self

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
    opponent_tables = opponents.MOBS
    seats_have_sheets = True

    def fits(self, character: Character) -> bool:
        return isinstance(character, ScoresCharacter)

    def armed(self, seat: Combatant, opponent: Opponent | None, scene: Scene) -> Combatant:
        if not opponent:
            return seat
        npc = opponents.as_character(opponent, sample_id(f"opponent {seat.id}"), seat.name)
        return seat.but(stats=opponent, npc=opponents.with_powers(npc, scene, opponent))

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
            fighter = view_of(character, scene)
            yield Gauge(shown(HEA), fighter.hea, fighter.max_hea, "bad")
            if fighter.max_grt or fighter.grt:
                yield Gauge(shown(GRT), fighter.grt, fighter.max_grt, "accent")

    def who(self, party: Party, scene: Scene, seat: Combatant) -> ScoresCharacter | None:
        """An opponent is in no party, so it is lent the party's rules. None for a player on paper."""
        if seat.npc:
            return opponents.at_the_table_of(seat.npc, party, scene)
        member = scene.find(seat.id)
        return member if isinstance(member, ScoresCharacter) else None

    def store(self, party: Party, scene: Scene, seat: Combatant, who: ScoresCharacter) -> Party:
        if seat.npc:
            who = who.but(house_rules={}) if who.house_rules else who
            return self.change_seat(party, scene, seat.id, npc=who)
        scene.put(who)
        return party

    def apply(self, party: Party, scene: Scene, identity: str, action: Action[ScoresCharacter]) -> Party:
        """Any action of the sheet, on whoever has this seat."""
        seat = self.of(party).seat(identity)
        if not (who := self.who(party, scene, seat)):
            return party

        def act() -> None:
            after = action(who, scene)
            scene.put(self.store(scene.latest(party), scene, seat, after))

        return scene.staged(party, act)

    def side(self, party: Party, scene: Scene, seat: Combatant) -> Side:
        """For reading only."""
        who = self.who(party, scene, seat)
        return view_of(who, scene) if who else Stranger(self.name(seat, scene), on_paper=True)

    def play(self, party: Party, scene: Scene, seats: Sequence[Combatant], rule: Callable[..., object]) -> Party:
        """Calls the rule with a side for each seat, and stores what it changed. A seat may be given twice."""
        current = {each.id: self.of(party).seat(each.id) for each in seats}
        sheets = {key: who for key, seat in current.items() if (who := self.who(party, scene, seat))}
        tracks = tracks_of(scene.holding(party), *sheets.values())
        fighters = {key: fighter_of(who, scene, tracks) for key, who in sheets.items()}
        rule(*(fighters.get(each.id) or self.side(party, scene, each) for each in seats))
        for key, who in sheets.items():
            party = self.store(party, scene, current[key], with_state(who, fighters[key]))
        return tracks.store(party, scene)

    def endurance(self, party: Party, scene: Scene, seat: Combatant) -> int:
        side = self.side(party, scene, seat)
        return side.endurance if isinstance(side, Fighter) else 0

    def initiative(self, party: Party, scene: Scene, seat: Combatant) -> int | None:
        return who.initiative if (who := self.who(party, scene, seat)) else seat.typed_initiative

    def in_ambush(self, party: Party) -> bool:
        return any(each.ambushing for each in self.of(party).seats)

    def status(self, party: Party, scene: Scene, seat: Combatant) -> str:
        who = self.who(party, scene, seat)
        return scene.game(who).status(who, scene) if who else tr("On paper")

    def beside_bar(self, party: Party, scene: Scene, seat: Combatant) -> str:
        if not (who := self.who(party, scene, seat)):
            return ""
        states = (status(who, scene), *(each.label for each in who.conditions if each.on))
        grt = (f"{each.label} {each.value}/{each.maximum}" for each in list(self.gauges(who, scene))[1:])
        return " · ".join(filter(None, (*states, *grt)))

    def toxins(self, character: Character) -> Iterable[str]:
        return [each.shown_name for each in character.conditions if each.entry and each.name in tables.TOXINS]

    def is_out(self, party: Party, scene: Scene, seat: Combatant) -> bool:
        return not seat.dying_blow and bool((who := self.who(party, scene, seat)) and view_of(who, scene).is_down)

    def describe(self, opponent: Opponent, rules: Ruleset) -> str:
        stats = opponents.stats_of_opponent(opponent, rules)
        dice = (f"{name} {stats.die_text(key)}" for key, name in stats.build.names.items() if key in ("COM", "MOV"))
        return " · ".join((*dice, f"{shown(HEA)} {opponent.hea}", _attack_text(opponent, rules)))

    def numbers(self, opponent: Opponent, rules: Ruleset) -> Iterable[Tile]:
        stats = opponents.stats_of_opponent(opponent, rules)
        yield from (Tile(name, stats.die_text(key)) for key, name in stats.build.names.items())
        yield Tile(shown(HEA), str(opponent.hea), tr("GRT {grt}", grt=opponent.grt))
        yield Tile(shown(DR), str(stats.dr.value))
        yield Tile(tr("Damage"), wording.formula_text(opponent.damage, rules), shown(opponent.range))

    def section(self, party: Party, scene: Scene, opponents: list[Combatant]) -> Section:
        rules = scene.rules(party)
        scores = names(rules)
        rows = tuple(
            (
                seat.name,
                " ".join(map(stats_of(seat.npc, rules).die_text, scores)),
                _attack_text(seat.stats, rules),
                str(stats_of(seat.npc, rules).dr.value),
                self.status(party, scene, seat),
            )
            for seat in opponents
            if seat.npc and seat.stats
        )
        headers = (tr("Name"), " ".join(scores.values()), tr("Attack"), shown(DR), tr("Now"))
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
                if not who or not view_of(who, scene).is_helpless:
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
        return party.but(round=party.round - 1) if ambush else party

    def _swarms(self, party: Party, scene: Scene, seat: Combatant) -> bool:
        who = self.who(party, scene, seat)
        return bool(seat.is_mob and who and not view_of(who, scene).is_helpless)

    def _swarm(self, party: Party, scene: Scene, mob: Combatant, numbers: Opponent) -> Party:
        dice = read_expression(numbers.automatic)
        victims = [each for each in self.of(party).seats if not each.hostile and reaches(mob, each, numbers.range)]

        def swarm(attacker: Fighter, *sides: Side) -> None:
            for seat, side in zip(victims, sides, strict=True):
                attacks.swarm(PlayContext(scene), attacker, dice, side, seat.id, mob.ambushing)

        return self.play(party, scene, [mob, *victims], swarm)

    def encounter_ends(self, party: Party, scene: Scene) -> None:
        scene.for_members(party, ScoresCharacter, conditions.after_the_last_round)

    def visible_conditions(self, seat: Combatant) -> tuple[str, ...]:
        suffered = (each.shown_name for each in seat.npc.conditions if each.on and not each.effects) if seat.npc else ()
        return (*seat.conditions, *suffered)

    def clear(self, party: Party, scene: Scene) -> None:
        scene.for_members(party, ScoresCharacter, _out_of_the_fight)


def _out_of_the_fight(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    return conditions.without_round_bonuses(who, scene).but(initiative=None, cover="none")


def _attack_text(opponent: Opponent, rules: Ruleset) -> str:
    parts = [wording.formula_text(opponent.damage, rules), shown(opponent.range), wording.tags_text(opponent.tags)]
    if opponent.automatic:
        parts.append(tr("{dice} to each, every round", dice=opponent.automatic))
    return " · ".join(filter(None, (*parts, ", ".join(map(shown, opponent.powers)))))


REFEREE = ScoresReferee()
