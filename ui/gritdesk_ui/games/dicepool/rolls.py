"""Setting up a roll, with its chances in view: attack, defence, check or contest."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.core.actions import set_house_rule
from gritdesk_rules.core.content import named
from gritdesk_rules.core.ruleset import Ruleset
from gritdesk_rules.core.words import percent
from gritdesk_rules.core.working import Derived
from gritdesk_rules.dicepool import checks, odds, play, pools, tables
from gritdesk_rules.dicepool.attributes import halves, pair_of
from gritdesk_rules.dicepool.character import MAX_OPPONENT_POOL, Hero
from gritdesk_rules.dicepool.exchange import Fighter
from gritdesk_rules.dicepool.rolling import Modifier, Roller, threshold
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.games.dicepool.gear import DICE
from gritdesk_ui.widgets.inputs import Segmented, Select, Stepper, named_options
from gritdesk_ui.widgets.layout import STRETCH, Surface, captioned, column, grid, row
from gritdesk_ui.widgets.text import Label
from gritdesk_ui.widgets.trackers import Look, TileButton


class ModifierFields:
    def __init__(self, bind: Binder[Any]) -> None:
        self._dice = Stepper("Situational dice", 0, -9, 9, signed=True)
        self._successes = Stepper("Situational successes", 0, -9, 9, signed=True)
        bind.follow(self._dice, self._successes)
        self.layout = row(
            Label("Modifier", "bold"),
            STRETCH,
            Label("dice", "small", "muted"),
            self._dice,
            Label("successes", "small", "muted"),
            self._successes,
        )

    def value(self) -> Modifier:
        return Modifier(self._dice.value(), self._successes.value())


def roller_text(roller: Roller, rules: Ruleset) -> str:
    insured = " Insurance is offered after the roll." if roller.insurance else ""
    fumble = percent(odds.fumble_chance(roller, rules))
    return f"{roller.text}. Success on {threshold(rules)}+, fumble {fumble}.{insured}"


def roll_cards(bind: Binder[Hero]) -> list[QWidget]:
    kind = Segmented(named_options(("Attack", "Defend", "Check")), look="tab", name="Roll")
    bind.follow(kind)
    pair = list(bind.doc.attributes[:2])

    def add_to_check(name: str) -> None:
        pair[:] = pair if name == pair[1] else (pair[1], name)
        kind.set_value("Check")
        bind.refresh()

    mode = fields.choice(
        bind,
        "Mode",
        [(each.capitalize(), each) for each in tables.MODE.choices],
        lambda _: bind.rules[tables.MODE],
        lambda hero, scene, value: set_house_rule(hero, scene, tables.MODE, value),
        letters=8,
    )
    body = bind.part(
        lambda _: kind.value() == "Check",
        lambda part, check: _check(part, pair) if check else _clash(part, lambda: kind.value() == "Attack"),
    )
    insurance = fields.switch(bind, "Insurance used", lambda hero: hero.insurance_used, fields.assign("insurance_used"))
    bind.shown(insurance, lambda hero: any(rank >= 3 for _, rank in pools.known_techniques(hero)))
    end = bind.button(
        "End fight", play.end_fight, look="quiet", tip="Clears tokens, insurance and the opponent's exhaustion."
    )
    return [
        Surface(column(row(kind, STRETCH, mode), body, row(insurance, STRETCH, end), gap=4)),
        _attributes(bind, lambda name: kind.value() == "Check" and name in pair, add_to_check),
    ]


def _attributes(bind: Binder[Hero], in_check: Callable[[str], bool], clicked: Callable[[str], None]) -> QWidget:
    def tile(part: Binder[Hero], name: str) -> QWidget:
        score = part.once(lambda hero: pools.attribute(hero, part.rules, name))
        control = part.painted(
            TileButton(f"Check {name}", 44), lambda h: Look(name, "", str(score(h).value), in_check(name))
        )
        control.clicked.connect(lambda: clicked(name))
        return part.tip(control, lambda hero: f"{score(hero).working}\nClick two attributes for a check.")

    tiles = bind.part(
        lambda hero: hero.attributes,
        lambda part, names: grid((tile(part, n) for n in names), max(4, min(5, -(-len(names) // 2))), gap=2),
    )
    return Surface(column(tiles))


def _foe_field(name: str) -> fields.Setter[Hero, Any]:
    return lambda hero, scene, value: play.change_foe(hero, scene, **{name: value})


def _clash(bind: Binder[Hero], attacking: Callable[[], bool]) -> QLayout:
    given = Segmented([("Dice", False), ("Net", True)], name="Opponent gives")
    net = Stepper("Opponent's net", 0, -40, 40)
    bind.follow(given, net)
    modifier = ModifierFields(bind)

    def clash() -> play.Clash:
        return play.Clash(attacking(), modifier.value(), net.value() if given.value() else None)

    @bind.once
    def sides(hero: Hero) -> tuple[Fighter, Fighter]:
        return play.clash_sides(hero, bind.scene, clash())

    def die(kind: str) -> QLayout:
        name = f"Opponent's {kind}"
        select = fields.choice(bind, name, [("None", 0), *DICE], lambda h: getattr(h.foe, kind), _foe_field(kind))
        return captioned(kind.capitalize(), select)

    def token(text: str, own: bool) -> QWidget:
        return fields.switch(
            bind,
            text,
            lambda hero: hero.foe.title in (hero.tokens if own else hero.marked_by),
            lambda hero, scene, held: play.set_token(hero, scene, own, held),
            tip="+1 success on its holder's next attack.",
        )

    name = fields.text(bind, "Opponent's name", lambda hero: hero.foe.name, _foe_field("name"), "Opponent")
    pool = fields.number(bind, "Opponent's pool", lambda h: h.foe.pool, _foe_field("pool"), 1, MAX_OPPONENT_POOL)
    worn = fields.number(bind, "Opponent's exhaustion", lambda h: h.foe.exhaustion, _foe_field("exhaustion"))
    amount = bind.label(lambda _: "Net rolled" if given.value() else "Max pool", "small", "muted")
    amounts = column(
        amount, bind.shown(pool, lambda _: not given.value()), bind.shown(net, lambda _: given.value()), gap=1
    )
    roll = bind.button(
        "Roll", lambda hero, scene: play.fight(hero, scene, clash()), look="primary", name="Roll the exchange"
    )
    bind.watch(lambda _: "Roll the attack" if attacking() else "Roll the defence", roll.setText)
    return column(
        row(Label("Against", "bold"), (name, 1), given),
        row(amounts, captioned("Exhaustion", worn), (die("weapon"), 1), (die("armor"), 1)),
        row(token("I hold a token", True), token("They hold a token", False), STRETCH, gap=14),
        modifier.layout,
        bind.working(lambda hero: roller_text(sides(hero)[0].roller, bind.rules)),
        bind.odds(lambda hero: odds.exchange_chances(*sides(hero), bind.rules), rows=3),
        roll,
    )


def _check(bind: Binder[Hero], pair: list[str]) -> QLayout:
    technique: Select[str] = Select("Technique")
    special: Select[str] = Select("Specialization")

    def half(name: str, index: int) -> Select[str]:
        select: Select[str] = Select(name)
        bind.watch(lambda h: [(f"{n} {v}", n) for n, v in pools.values(h, bind.rules).items()], select.set_options)
        bind.watch(lambda _: pair[index], select.set_value)
        select.on_choice(lambda attribute: pair.__setitem__(index, attribute))
        return select

    first, second = half("First attribute", 0), half("Second attribute", 1)

    def skills(hero: Hero) -> list[tuple[str, str]]:
        known = ((f"{each.name} {rank}", each.name) for each, rank in pools.known_techniques(hero) if not each.combat)
        return [("None", ""), *known]

    def take_its_pair(name: str) -> None:
        chosen = named(bind.doc.techniques, name)
        if chosen and pair_of(first.value(), second.value()) not in chosen.pairs:
            pair[:] = halves(chosen.pairs[0])

    bind.watch(skills, technique.set_options)
    bind.watch(
        lambda hero: [("None", ""), *named_options(each.name for each in hero.specializations)], special.set_options
    )
    technique.on_choice(take_its_pair)
    opposition: dict[str, Callable[[int], Derived | Roller]] = {
        "Successes needed": checks.fixed_need,
        "Passive: their attribute": checks.passive_need,
        "Contest: their dice": lambda dice: checks.rival(dice=max(0, dice)),
        "Contest: the net they rolled": lambda net: checks.rival(net=net),
    }
    against, amount = Select("Against", named_options(opposition)), Stepper("Against how much", 2, -9, 40)
    bind.follow(first, second, technique, special, against, amount)
    modifier = ModifierFields(bind)

    def check() -> checks.Check:
        other = opposition[against.value()](amount.value())
        return checks.Check(
            pair_of(first.value(), second.value()), other, modifier.value(), technique.value(), special.value()
        )

    def working(hero: Hero) -> str:
        need = check().against
        text = roller_text(checks.check_roller(hero, bind.scene, check()), bind.rules)
        return f"{text} {need.working}." if isinstance(need, Derived) else text

    return column(
        row((first, 1), Label("+", "bold"), (second, 1)),
        row(Label("Against", "bold"), (against, 1), amount),
        row((captioned("Technique", technique), 1), (captioned("Specialization", special), 1)),
        modifier.layout,
        bind.working(working),
        bind.odds(lambda hero: odds.check_chances(hero, bind.scene, check())),
        bind.button("Roll the check", lambda hero, scene: checks.roll_check(hero, scene, check()), look="primary"),
    )
