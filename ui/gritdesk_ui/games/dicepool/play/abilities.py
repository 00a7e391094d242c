"""Techniques, spells and specializations, and the moves that everyone has."""

from collections.abc import Iterator
from functools import partial

from gritdesk_rules.actions.abilities import set_uses_left
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.dicepool import stats, tables, wording
from gritdesk_rules.games.dicepool.attributes import shown_pair
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.combat import checks, clash, play, spells
from gritdesk_rules.games.dicepool.combat.maneuvers import maneuvers_of, priced, rank_gives
from gritdesk_rules.games.dicepool.combat.turns import Kind
from gritdesk_rules.games.dicepool.content import Spell, Technique
from gritdesk_rules.games.dicepool.ranks import known_techniques
from gritdesk_rules.model.rows import AbilityRow, rows_of
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.sheet.effect_sentences import described
from gritdesk_rules.text.language import shown, tr, trn
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.games.dicepool.play.arms import fight
from gritdesk_ui.games.dicepool.play.checks import roll_check
from gritdesk_ui.games.dicepool.play.told import against, modifier
from gritdesk_ui.pages.play.parts import Ability, Move
from gritdesk_ui.pages.play.told import Told
from gritdesk_ui.widgets.inputs.form import capitalized


def abilities(bind: Binder[DicepoolCharacter], told: Told, hero: DicepoolCharacter) -> list[Ability]:
    rules = bind.rules
    return [
        *(_technique(told, hero, rules, each, rank) for each, rank in known_techniques(hero)),
        *(_spell(told, hero, rules, row, each) for row, each in rows_of(hero.abilities, Spell)),
        *_moves(told, hero, bind.scene, rules),
        *_traits(hero),
    ]


def _technique(told: Told, hero: DicepoolCharacter, rules: Ruleset, technique: Technique, rank: int) -> Ability:
    lines = [described(technique, hero)]
    for step in range(1, rank + 1):
        lines.append(tr("Rank {rank}: {gives}", rank=step, gives=rank_gives(technique, step, rules)))
        if step == 2:
            maneuvers = maneuvers_of(technique, rules) if technique is _first_experienced(hero) else technique.maneuvers
            lines += (f"• {priced(each)}: {shown(each.effect)}" for each in maneuvers if each.effect)

    def attack(hero: DicepoolCharacter, scene: Scene) -> DicepoolCharacter:
        return fight(told, play.use_technique(hero, scene, technique), scene)

    def check(hero: DicepoolCharacter, scene: Scene) -> DicepoolCharacter:
        pair = max(technique.pairs, key=partial(stats.pair_sum, stats.values(hero, rules)))
        return roll_check(told, pair, technique.name, hero, scene)

    in_use = stats.technique_in_use(hero, stats.current_approach(hero, rules))
    tip = tr("Attack with it, and keep to it for the fight.") if technique.combat else tr("Roll a check with it.")
    return Ability(
        f"technique {technique.name}",
        f"{technique.shown_name} {rank}",
        "\n".join(filter(None, lines)),
        moves=[Move(tr("Use"), attack if technique.combat else check, tip)],
        active=in_use is not None and in_use[0].name == technique.name,
        group=tr("Techniques"),
    )


def _first_experienced(hero: DicepoolCharacter) -> Technique | None:
    """Its card explains Disarm and Push back, which every combat technique has."""
    return next((each for each, rank in known_techniques(hero) if each.combat and rank >= 2), None)


def _spell(told: Told, hero: DicepoolCharacter, rules: Ruleset, row: AbilityRow, spell: Spell) -> Ability:
    def cast(hero: DicepoolCharacter, scene: Scene) -> DicepoolCharacter:
        if spell.damage:
            return fight(told, hero, scene, spell=spell.name)
        return clash.cast(hero, scene, spell.name, against(told) if spell.check else None, modifier(told))

    cost, *facts = spells.spell_facts(spell, rules)
    return Ability(
        row.id,
        spell.shown_name,
        "\n".join(
            filter(None, (described(spell, hero), capitalized(" · ".join(facts)), spells.out_of_reach(hero, spell)))
        ),
        cost,
        (row.uses_left, row.uses) if row.uses else None,
        lambda left: partial(set_uses_left, identity=row.id, left=left),
        [Move(tr("Use"), cast)],
        active=spells.is_active(hero, spell),
        group=tr("Spells"),
    )


def _moves(told: Told, hero: DicepoolCharacter, scene: Scene, rules: Ruleset) -> Iterator[Ability]:
    def move(key: str, name: str, text: str, cost: str, *uses: Move, active: bool = False) -> Ability:
        return Ability(key, name, text, cost, moves=uses, active=active, group=tr("Moves"))

    def rush(hero: DicepoolCharacter, scene: Scene) -> DicepoolCharacter:
        return clash.desperate_rush(hero, scene, told.opponent)

    use = partial(Move, tr("Use"))
    one = _actions(1)
    feint = wording.feint_text(rules)
    pair = stats.current_approach(hero, rules).pair
    if (style := wording.style_of(scene, pair)) and style.after_feint:
        benefit = tr("After a Feint won with this style: {benefit}.", benefit=shown(style.after_feint))
        feint = f"{feint}\n{style.shown_name} ({shown_pair(pair)}). {benefit}"
    yield move("feint", tr("Feint"), feint, one, use(partial(fight, told, kind=Kind.FEINT)))
    yield move("aim", tr("Aim"), wording.aim_text(rules), one, use(clash.aim), active=hero.aiming)
    yield move("brace", tr("Brace"), wording.brace_text(rules), one, use(clash.brace), active=hero.braced)
    charge_cost = f"{one} · {tr('{amount} exhaustion', amount=rules[tables.CHARGE_COST])}"
    yield move(
        "charge", tr("Charge"), wording.charge_text(rules), charge_cost, use(partial(fight, told, kind=Kind.CHARGE))
    )
    yield move(
        "rush", tr("Desperate Rush"), wording.rush_text(rules), _actions(min(2, rules[tables.ACTIONS])), use(rush)
    )
    pushes = (
        Move(tr("Minor (1)"), partial(play.push, cost=1)),
        Move(tr("Moderate (2)"), partial(play.push, cost=2)),
        Move(tr("Major (3+)"), partial(play.push_by_asking, least=3)),
    )
    yield move("push", tr("Push"), wording.push_text(), "", *pushes)
    if hero.setting:
        text = tr("For a spell that is not on your sheet: the GM says how much exhaustion it costs.")
        yield move("cast", tr("Cast"), text, "", use(partial(play.push_by_asking, least=1, spell=True)))


def _actions(count: int) -> str:
    return trn("{count} action", "{count} actions", count)


def _traits(hero: DicepoolCharacter) -> Iterator[Ability]:
    group = tr("Traits")
    for special in hero.specializations:
        use = Move(tr("Use"), partial(checks.draw_on, special=special), tr("It then counts for your next check."))
        text = wording.specialization_text(special, hero)
        active = checks.is_drawn_on(hero, special)
        yield Ability(
            f"specialization {special.name}", special.shown_name, text, moves=[use], active=active, group=group
        )
    if hero.folk:
        yield Ability("folk", hero.folk.shown_name, wording.folk_text(hero.folk, hero), group=group)
    for index, gift in enumerate(hero.gifts):
        text = tr("An origin or gift, tied to {attribute}.", attribute=shown(gift.attribute))
        yield Ability(f"gift {index}", shown(gift.name), text, group=group)
