"""Running a fight: who is in it, how they stand, and what a round's end does."""

from collections.abc import Iterable

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import PlayContext
from gritdesk_rules.combat.referee import Gauge, Referee
from gritdesk_rules.games.dicepool import stats
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.combat import moves, opponents, play
from gritdesk_rules.games.dicepool.combat.fighter import Fighter
from gritdesk_rules.games.dicepool.combat.lineup import Lineup, lineup_to_read
from gritdesk_rules.games.dicepool.combat.seats import Combatant, DicepoolEncounter, Opponent
from gritdesk_rules.games.dicepool.combat.tokens import as_seat_ids, seat_names
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.sheet.blocks import Block, Boxes, Section, Tile
from gritdesk_rules.text.language import tr


class DicepoolReferee(Referee[Combatant, Opponent]):
    model = DicepoolEncounter
    opponent = Opponent

    def fits(self, character: Character) -> bool:
        return isinstance(character, DicepoolCharacter)

    def armed(self, seat: Combatant, opponent: Opponent | None, scene: Scene) -> Combatant:
        return self.edited(seat, opponent or Opponent(name="Paper", pool=5), scene)

    def edited(self, seat: Combatant, opponent: Opponent, scene: Scene) -> Combatant:
        return seat.but(stats=opponent, large=opponent.large)

    def renamed(self, party: Party, scene: Scene, seat: Combatant, old_name: str) -> Party:
        names = seat_names(party, scene) | {seat.id: old_name}
        for holder in self.of(party).seats:
            hero = scene.find(holder.id)
            if old_name in holder.tokens:
                party = self.change_seat(party, scene, holder.id, tokens=as_seat_ids(holder.tokens, holder.id, names))
            elif isinstance(hero, DicepoolCharacter) and old_name in hero.tokens:
                scene.put(hero.but(tokens=as_seat_ids(hero.tokens, hero.id, names)))
        return party

    def status(self, party: Party, scene: Scene, seat: Combatant) -> str:
        assert seat.stats
        worn = tr("Exhaustion {exhaustion} of {limit}", exhaustion=seat.exhaustion, limit=seat.stats.dice)
        return f"{worn} · {opponents.gear_text(seat.stats)}"

    def beside_bar(self, party: Party, scene: Scene, seat: Combatant) -> str:
        return opponents.gear_text(seat.stats) if seat.stats else ""

    def is_out(self, party: Party, scene: Scene, seat: Combatant) -> bool:
        if seat.stats:
            return seat.exhaustion >= seat.stats.dice

        def cannot_act() -> bool:
            hero = scene.find(seat.id)
            return not isinstance(hero, DicepoolCharacter) or bool(play.cannot_act(hero, scene))

        return scene.remembered(("dicepool out", seat.id), cannot_act)

    def describe(self, opponent: Opponent, rules: Ruleset) -> str:
        return opponents.describe(opponent)

    def numbers(self, opponent: Opponent, rules: Ruleset) -> Iterable[Tile]:
        return opponents.numbers(opponent)

    def as_opponent(self, character: Character, scene: Scene) -> Opponent:
        if not isinstance(character, DicepoolCharacter):
            return super().as_opponent(character, scene)
        return opponents.as_opponent(character, scene)

    def gauges(self, character: Character, scene: Scene) -> Iterable[Gauge]:
        if isinstance(character, DicepoolCharacter):
            most = stats.best_pool(character, scene.rules(character)).value
            left = max(0, most - stats.exhaustion_of(character, scene.rules(character)))
            yield Gauge(tr("Dice left"), left, most, "good" if 2 * left > most else "warn" if left > 1 else "bad")

    def section(self, party: Party, scene: Scene, opponents: list[Combatant]) -> Section:
        blocks: list[Block] = [
            Boxes(
                seat.name,
                seat.stats.dice,
                seat.exhaustion,
                f"{self.describe(seat.stats, scene.rules(party))}. {seat.stats.shown_description}",
                numbered=True,
            )
            for seat in opponents
            if seat.stats
        ]
        return Section(tr("Opponents, with their exhaustion"), tuple(blocks))

    def opponent_of(self, seat: Combatant) -> str:
        return seat.engaging

    def turn_starts(self, party: Party, scene: Scene, seat: Combatant) -> Party:
        return self.change_seat(party, scene, seat.id, actions=0) if seat.actions else party

    def round_ends(self, party: Party, scene: Scene) -> Party:
        lineup = Lineup(party, scene)
        moves.end_round(PlayContext(scene), lineup.numbers, lineup.everyone())
        return lineup.store()

    def clear(self, party: Party, scene: Scene) -> None:
        scene.for_members(party, DicepoolCharacter, lambda hero, _: play.after_fight(hero))

    def fighter(self, party: Party, scene: Scene, seat: Combatant) -> Fighter:
        """To read, and not to change."""
        return lineup_to_read(party, scene).fighter(seat.id)

    def endurance(self, party: Party, scene: Scene, seat: Combatant) -> int:
        if seat.stats:  # `full_endurance` asks about an unhurt copy, which the lineup does not hold
            return max(0, seat.stats.dice - seat.exhaustion)
        return self.fighter(party, scene, seat).endurance

    def marks(self, party: Party, scene: Scene, seat: Combatant) -> list[str]:
        """How a combatant stands, in words that players may see."""
        lineup = lineup_to_read(party, scene)
        if seat.id not in lineup.seats:
            return []
        holder = lineup.members.get(seat.id, seat)
        found = []
        if seat.engaging in lineup.seats:
            found.append(tr("on {target}", target=lineup.names[seat.engaging]))
        if (crowd := lineup.attackers_on(seat.id)) > 1 and not lineup.fighter(seat.id).is_out:
            found.append(tr("outnumbered by {crowd}", crowd=crowd))
        if holder.aiming or seat.aiming:
            found.append(tr("aiming"))
        if holder.braced or seat.braced:
            found.append(tr("braced"))
        if holder.feinted or seat.feinted:
            found.append(tr("feinted"))
        if holder.tokens:
            held = (each for each in lineup.fighter(seat.id).tokens if each in lineup.seats)
            found += (tr("token on {target}", target=lineup.names[each]) for each in held)
        return found


REFEREE = DicepoolReferee()
