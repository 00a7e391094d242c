"""What can happen in a fight, and how the log words it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from gritdesk_rules.actions.log import Face, Tone
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import CombatEvent
from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.combat.fighter import Fighter, Side
from gritdesk_rules.games.dicepool.combat.hits import Hit, block_of, dr_of, weapon_terms
from gritdesk_rules.games.dicepool.combat.numbers import CombatNumbers
from gritdesk_rules.games.dicepool.combat.rolling import Roller, sum_of
from gritdesk_rules.games.dicepool.content import Maneuver
from gritdesk_rules.model.working import total
from gritdesk_rules.text.language import shown, tr, trc, trn
from gritdesk_rules.text.words import listed, numeral, signed


def _news(winner: Fighter) -> Tone:
    return "bad" if winner.hostile else "good"


@dataclass(slots=True)
class Thrown(CombatEvent):
    roller: Roller
    faces: Sequence[int]
    numbers: CombatNumbers

    def narrate(self, scene: Scene) -> None:
        worths = [self.numbers.worth[face] for face in self.faces]
        scene.say(f"{self.roller.name}: {self.roller.working}", tone="muted")
        tally = tr(
            "{successes} − {ones} = net {net}",
            successes=trn("{count} success", "{count} successes", worths.count(1)),
            ones=trn("{count} one", "{count} ones", worths.count(-1)),
            net=numeral(sum(worths)),
        )
        scene.say(tally if self.faces else tr("No dice: net 0"), map(_marked, self.faces, worths))


@cache
def _marked(face: int, worth: int) -> Face:
    if not worth:
        return Face(sides=6, value=face, tone="muted")
    return Face(sides=6, value=face, mark=signed(worth), tone="good" if worth > 0 else "bad")


@dataclass(slots=True)
class NetGiven(CombatEvent):
    roller: Roller

    def narrate(self, scene: Scene) -> None:
        roller = self.roller
        if roller.given_net is None:
            scene.say(f"{roller.name}: {roller.working}", tone="muted")
        scene.say(tr("{name} rolled a net of {net}.", name=roller.name, net=numeral(roller.net)))


@dataclass(slots=True)
class OneCancelled(CombatEvent):
    roller: Roller

    def narrate(self, scene: Scene) -> None:
        roller = self.roller
        net = numeral(roller.net)
        scene.say(
            tr("{technique} cancels a 1: {name} has net {net}.", technique=roller.insurance, name=roller.name, net=net)
        )


@dataclass(slots=True)
class Fumbled(CombatEvent):
    roller: Roller

    def narrate(self, scene: Scene) -> None:
        scene.say(tr("{name} fumbles.", name=self.roller.name), tone="warn")


@dataclass(slots=True)
class FumbleRolled(CombatEvent):
    face: int
    numbers: CombatNumbers

    def narrate(self, scene: Scene) -> None:
        rules = self.numbers.rules
        result = tables.FUMBLES[self.face]
        rolled = Face(sides=6, value=self.face, mark=trc("die mark", "table"), tone="warn")
        scene.say(shown(rules[result]) + rules.tag(result), [rolled])


@dataclass(slots=True)
class BonusesAdded(CombatEvent):
    roller: Roller

    def narrate(self, scene: Scene) -> None:
        roller = self.roller
        scene.say(f"{roller.name}: {total((tr('Net'), roller.net), *roller.bonuses).working}")


@dataclass(slots=True)
class Tied(CombatEvent):
    taker: Side | None  # of a token
    numbers: CombatNumbers

    def narrate(self, scene: Scene) -> None:
        if not self.taker:
            scene.say(tr("A tie: nobody lands a hit."), tone="warn")
            return
        text = tr(
            "A tie, and {technique} gives {name} a token{source}.",
            technique=self.taker.stance.mastery,
            name=self.taker.name,
            source=self.numbers.rules.tag(tables.TIE_TOKEN),
        )
        scene.say(text, tone=_news(self.taker.fighter))


@dataclass(slots=True)
class Won(CombatEvent):
    winner: Side
    margin: int

    def narrate(self, scene: Scene) -> None:
        scene.say(tr("{name} wins by {margin}.", name=self.winner.name, margin=self.margin))


@dataclass(slots=True)
class ManeuverBought(CombatEvent):
    maneuver: Maneuver
    left: int

    def narrate(self, scene: Scene) -> None:
        name = shown(self.maneuver.name)
        paid = tr("{maneuver} costs {cost}, leaving {left}.", maneuver=name, cost=self.maneuver.cost, left=self.left)
        scene.say(f"{paid} {shown(self.maneuver.effect)}".strip(), tone="warn")


@dataclass(slots=True)
class Struck(CombatEvent):
    winner: Side
    loser: Side
    margin: int
    hit: Hit
    numbers: CombatNumbers

    def narrate(self, scene: Scene) -> None:
        winner = self.winner
        name = self.loser.name
        explain_excess(scene, winner, self.margin, self.numbers)
        self._explain_armor(scene)
        if amount := self.hit.exhaustion:
            scene.say(tr("{name} takes {amount} exhaustion.", name=name, amount=amount), tone=_news(winner.fighter))
        elif self.hit.token:
            text = tr("{name} gains a token against {other}.", name=winner.name, other=name)
            scene.say(text, tone=_news(winner.fighter))
        elif self.loser.fighter.armor:
            scene.say(tr("The armor of {name} stops the hit.", name=name), tone="warn")
        else:
            scene.say(tr("The hit does nothing to {name}.", name=name), tone="warn")

    def _explain_armor(self, scene: Scene) -> None:
        armor = self.loser.fighter.armor
        edges = self.loser.stance.edges
        if not (armor or edges.block or edges.dr or edges.block_is or edges.dr_is):
            return
        block = block_of(edges, armor, self.numbers).working
        if self.hit.blocked:
            scene.say(tr("Block: {block}. The excess is no higher.", block=block))
        else:
            dr = dr_of(edges, armor, self.numbers).working
            scene.say(tr("Block: {block}. DR {dr} leaves {final}.", block=block, dr=dr, final=self.hit.final))


def explain_excess(scene: Scene, winner: Side, margin: int, numbers: CombatNumbers) -> int:
    terms = (*winner.excess, *weapon_terms(winner.stance.edges, winner.weapon, numbers))
    excess = total((tr("Margin"), margin), *terms)
    if terms:
        scene.say(tr("Excess: {working}.", working=excess.working))
    return excess.value


def gear_name(owner: Fighter, kind: str) -> str:
    if kind == "weapon":
        return tr("The weapon of {name}", name=owner.name)
    return tr("The armor of {name}", name=owner.name)


@dataclass(slots=True)
class WearRolled(CombatEvent):
    item: Callable[[], str]  # gives its name
    size: int
    face: int
    after: int

    def narrate(self, scene: Scene) -> None:
        item = self.item()
        if self.after == self.size:
            held = Face(sides=self.size, value=self.face, mark=trc("die mark", "holds"), tone="good")
            scene.say(tr("{item} holds at d{die}.", item=item, die=self.size), [held])
            return
        lost = Face(sides=self.size, value=self.face, mark=trc("die mark", "wears"), tone="bad")
        if self.after:
            scene.say(tr("{item} wears down to d{die}.", item=item, die=self.after), [lost], tone="warn")
        else:
            scene.say(tr("{item} breaks.", item=item), [lost], tone="warn")


@dataclass(slots=True)
class WearLeftToTable(CombatEvent):
    """The roll is made with a real die, or by the GM."""

    item: Callable[[], str]
    size: int
    after: int
    numbers: CombatNumbers

    def narrate(self, scene: Scene) -> None:
        item = self.item()
        if self.after == self.size:
            most = self.numbers.wears_on
            text = tr(
                "{item} rolls its d{die} for wear, and wears on {most} or less.", item=item, die=self.size, most=most
            )
        elif self.after:
            text = tr("{item} wears down to d{die}.", item=item, die=self.after)
        else:
            text = tr("{item} breaks.", item=item)
        scene.say(text, tone="warn")


@dataclass(slots=True)
class Exhausted(CombatEvent):
    fighter: Fighter
    before: int

    def narrate(self, scene: Scene) -> None:
        fighter = self.fighter
        limit = fighter.stats.best.pool.value
        if fighter.stats.has_sheet:
            text = tr(
                "{name}: exhaustion {before} → {after}, out at {limit}.",
                name=fighter.name,
                before=self.before,
                after=fighter.exhaustion,
                limit=limit,
            )
            scene.say(text)
        if self.before < limit <= fighter.exhaustion:
            scene.say(tr("{name} falls unconscious.", name=fighter.name), tone="good" if fighter.hostile else "bad")


@dataclass(slots=True)
class Feinted(CombatEvent):
    target: Fighter
    fooled: bool
    numbers: CombatNumbers

    def narrate(self, scene: Scene) -> None:
        if not self.fooled:
            scene.say(tr("{name} is not fooled.", name=self.target.name), tone="warn")
            return
        text = trn(
            "{name} loses {count} die{source} on their next roll.",
            "{name} loses {count} dice{source} on their next roll.",
            self.numbers.feint,
            name=self.target.name,
            source=self.numbers.rules.tag(tables.FEINT),
        )
        scene.say(text, tone="warn")


@dataclass(slots=True)
class StillOutnumbered(CombatEvent):
    fighter: Fighter
    cost: int  # 0 while something holds it off

    def narrate(self, scene: Scene) -> None:
        name = self.fighter.name
        delay = self.fighter.stats.attrition_delay
        if self.cost:
            text = tr("{name} is still outnumbered, and takes {cost} exhaustion.", name=name, cost=self.cost)
        else:
            text = trn(
                "{name} is still outnumbered, but {sources} holds the exhaustion off for {count} round in all.",
                "{name} is still outnumbered, but {sources} holds the exhaustion off for {count} rounds in all.",
                sum_of(delay),
                name=name,
                sources=listed(source for source, _ in delay),
            )
        scene.say(text, tone="warn")
