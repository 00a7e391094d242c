"""Running a fight: who is in it, how they stand, and what a round's end does."""

from collections.abc import Iterable
from dataclasses import replace

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.referee import Gauge, Referee
from gritdesk_rules.games.dicepool import effects as changes
from gritdesk_rules.games.dicepool import stats, tables, targets
from gritdesk_rules.games.dicepool.character import MAX_EXHAUSTION, DicepoolCharacter
from gritdesk_rules.games.dicepool.combat import opponents, play
from gritdesk_rules.games.dicepool.combat.exchange import Fighter
from gritdesk_rules.games.dicepool.combat.seats import Combatant, DicepoolEncounter, Opponent
from gritdesk_rules.games.dicepool.combat.tokens import as_seat_ids, seat_names
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.sheet.blocks import Block, Boxes, Section, Tile
from gritdesk_rules.text.language import tr, trn
from gritdesk_rules.text.words import listed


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
            if old_name in (stored := self._stored_tokens(scene, holder)):
                party = self.set_tokens(party, scene, holder, as_seat_ids(stored, holder.id, names))
        return party

    def status(self, party: Party, scene: Scene, seat: Combatant) -> str:
        assert seat.stats
        worn = tr("Exhaustion {exhaustion} of {limit}", exhaustion=seat.exhaustion, limit=seat.stats.max_pool.value)
        return f"{worn} · {opponents.gear_text(seat.stats)}"

    def is_out(self, party: Party, scene: Scene, seat: Combatant) -> bool:
        if seat.stats:
            return seat.exhaustion >= seat.stats.max_pool.value

        def cannot_act() -> bool:
            hero = scene.find(seat.id)
            return not isinstance(hero, DicepoolCharacter) or bool(play.cannot_act(hero, scene))

        return scene.remembered(("dicepool out", seat.id), cannot_act)

    def describe(self, opponent: Opponent) -> str:
        return opponents.describe(opponent)

    def numbers(self, opponent: Opponent) -> Iterable[Tile]:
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
                seat.stats.max_pool.value,
                seat.exhaustion,
                f"{self.describe(seat.stats)}. {seat.stats.shown_description}",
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
        """Whoever is still outnumbered goes into a further round of it."""
        seats = self.of(party).seats
        pressed = {s.id for s in seats if self.is_outnumbered(party, scene, s) and not self.is_out(party, scene, s)}
        for seat in seats:
            rounds = seat.outnumbered_rounds + 1 if seat.id in pressed else 0
            if rounds != seat.outnumbered_rounds:
                party = self.change_seat(party, scene, seat.id, outnumbered_rounds=rounds)
            if rounds and scene.rules(party)[tables.ATTRITION]:
                party = self._attrition(party, scene, seat, rounds)
        return party

    def _attrition(self, party: Party, scene: Scene, seat: Combatant, rounds: int) -> Party:
        name = self.name(seat, scene)
        cost = scene.rules(party)[tables.ATTRITION]
        effects = seat.stats.in_force if seat.stats else changes.effects_on(scene.get(seat.id, DicepoolCharacter))
        if rounds <= (delay := effects.bonus(targets.ATTRITION_DELAY)):
            text = trn(
                "{name} is still outnumbered, but {sources} holds the exhaustion off for {count} round in all.",
                "{name} is still outnumbered, but {sources} holds the exhaustion off for {count} rounds in all.",
                delay,
                name=name,
                sources=listed(source for source, _ in effects.terms(targets.ATTRITION_DELAY)),
            )
            scene.say(text, tone="warn")
            return party
        scene.say(tr("{name} is still outnumbered, and takes {cost} exhaustion.", name=name, cost=cost), tone="warn")
        return self.hurt(party, scene, seat, cost)

    def clear(self, party: Party, scene: Scene) -> None:
        scene.for_members(party, DicepoolCharacter, lambda hero, _: play.after_fight(hero))

    def attackers(self, party: Party, scene: Scene, target: Combatant, joining: str = "") -> list[Combatant]:
        engaged = (each for each in self.of(party).seats if each.engaging == target.id or each.id == joining)
        return [each for each in engaged if not self.is_out(party, scene, each)]

    def is_outnumbered(self, party: Party, scene: Scene, seat: Combatant) -> bool:
        return len(self.attackers(party, scene, seat)) > 1

    def marks(self, party: Party, scene: Scene, seat: Combatant) -> list[str]:
        """How a combatant stands, in words that players may see."""
        found = []
        if target := self.of(party).find(seat.engaging):
            found.append(tr("on {target}", target=self.name(target, scene)))
        if (crowd := len(self.attackers(party, scene, seat))) > 1:
            found.append(tr("outnumbered by {crowd}", crowd=crowd))
        states = ((tr("aiming"), seat.aiming), (tr("braced"), seat.braced), (tr("feinted"), seat.feinted))
        found += (text for text, holds in states if holds)
        names = seat_names(party, scene)
        held = (names[each] for each in self.tokens(party, scene, seat) if each in names)
        return found + [tr("token on {target}", target=name) for name in held]

    def tokens(self, party: Party, scene: Scene, seat: Combatant) -> tuple[str, ...]:
        stored = self._stored_tokens(scene, seat)
        return as_seat_ids(stored, seat.id, seat_names(party, scene)) if stored else ()

    def _stored_tokens(self, scene: Scene, seat: Combatant) -> tuple[str, ...]:
        return seat.tokens if seat.stats else scene.get(seat.id, DicepoolCharacter).tokens

    def set_tokens(self, party: Party, scene: Scene, seat: Combatant, tokens: tuple[str, ...]) -> Party:
        if seat.stats:
            return self.change_seat(party, scene, seat.id, tokens=tokens)
        scene.put(scene.get(seat.id, DicepoolCharacter).but(tokens=tokens))
        return scene.latest(party)

    def fighter(self, party: Party, scene: Scene, seat: Combatant) -> Fighter:
        """As on their sheet, before anything that the fight adds."""
        if not seat.stats:
            return scene.remembered(
                ("fighter", seat.id), lambda: play.as_fighter(scene.get(seat.id, DicepoolCharacter), scene)
            )
        name = self.name(seat, scene)
        rules = scene.rules(party)
        fighter = opponents.opponent_fighter(name, seat.stats, rules, seat.exhaustion, not seat.insurance_used)
        return replace(fighter, is_player=not seat.hostile, id=seat.id)

    def hurt(self, party: Party, scene: Scene, seat: Combatant, amount: int, chosen: bool = False) -> Party:
        """`chosen` is a cost, such as that of a Charge, which a drop-in leaves alone."""
        if not amount:
            return party
        if not seat.stats:
            scene.put((play.exhaust if chosen else play.suffer)(scene.get(seat.id, DicepoolCharacter), scene, amount))
            return scene.latest(party)
        seat = self.of(scene.latest(party)).seat(seat.id)
        party = self.change_seat(party, scene, seat.id, exhaustion=min(seat.exhaustion + amount, MAX_EXHAUSTION))
        if self.is_out(party, scene, self.of(party).seat(seat.id)):
            text = tr("{name} falls unconscious.", name=self.name(seat, scene))
            scene.say(text, tone="good" if seat.hostile else "bad")
        return party

    def take_result(self, party: Party, scene: Scene, seat: Combatant, result: Fighter) -> Party:
        if not seat.stats:
            hero = scene.get(seat.id, DicepoolCharacter)
            if (after := play.after_exchange(hero, scene, result)) is not hero:
                scene.put(after)
            return scene.latest(party)
        weapon = 0 if result.disarmed else result.weapon
        if (weapon, result.armor) != (seat.stats.weapon, seat.stats.armor):
            party = self.change_seat(party, scene, seat.id, stats=seat.stats.but(weapon=weapon, armor=result.armor))
        if result.used_insurance:
            party = self.change_seat(party, scene, seat.id, insurance_used=True)
        return self.hurt(party, scene, seat, result.exhaustion_taken)


REFEREE = DicepoolReferee()
