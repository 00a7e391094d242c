"""What the printed sheets hold."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.horror import numbers, pool, split, tables
from gritdesk_rules.games.horror.character import STATES, Grit, HorrorCharacter, Track, state_name
from gritdesk_rules.games.horror.combat.checks import damage_bonus, damage_of
from gritdesk_rules.games.horror.combat.poison import poison_text
from gritdesk_rules.games.horror.content import Gear
from gritdesk_rules.games.horror.sheet import rules_page
from gritdesk_rules.games.horror.track import die_effect, effect, hue, ignored_by, track_of
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.sheet.blocks import (
    Beside,
    Blank,
    Block,
    Boxes,
    Faces,
    Flag,
    Flags,
    Gauge,
    Hue,
    Placement,
    Section,
    Stage,
    Stages,
    Table,
    Term,
    Text,
    Tile,
    Tiles,
)
from gritdesk_rules.sheet.effect_sentences import described
from gritdesk_rules.sheet.readback.fields import Field, own_damage
from gritdesk_rules.sheet.row_tables import Column, RowTable, description
from gritdesk_rules.sheet.sections import card, head
from gritdesk_rules.text.direction import isolated
from gritdesk_rules.text.language import tr, trc

_MOST_POOL_BOXES = 60
_MOST_BESIDE = 6  # members in the table beside the pool
_UNKNOWN: tuple[str, Hue] = ("", "")
_FACES: dict[str, tuple[str, Hue]] = {
    "ignored": (tr("ignored"), ""),
    "check": (tr("a check"), "orange"),
    "drop": (tr("a state"), "red"),
}


def _own_damage(survivor: HorrorCharacter, scene: Scene, row: Any, field: Field) -> dict[str, Any]:
    """Less what effects add to it on the sheet."""
    return {"damage": field.now and own_damage(field, damage_bonus(survivor, row.entry))}


GEAR = RowTable(
    "gear",
    "inventory",
    Gear,
    (
        Column("name", 2.6),
        Column("damage", 1.2, text=lambda who, scene, row: _damage(who, row.entry), values=_own_damage),
        description(8, tr("Note")),
    ),
)


def _prefix(character: Character) -> str:
    """A host game may have fields of the same names."""
    return "" if isinstance(character, HorrorCharacter) else "track."


def _stages(track: Track, rules: Ruleset, prefix: str) -> Stages:
    stages = []
    for state in STATES:
        total = 0 if state == "dead" else tables.SLOTS
        marked = track.checks if state == track.state else 0
        boxes = Boxes(state_name(state), total, marked, key=f"{prefix}checks.{state}")
        stages.append(Stage(state, state_name(state), effect(state, rules), hue(state), boxes))
    return Stages(tuple(stages), track.state, f"{prefix}state")


def _faces(character: Character, scene: Scene) -> Faces:
    ignored = ignored_by(character, scene).value
    label = tr("What each damage die costs you")
    key = f"{_prefix(character)}faces"
    blank = Faces(label, (*[_UNKNOWN] * 5, _FACES["drop"]), key)
    return Faces(label, tuple(_FACES[die_effect(face, ignored)] for face in range(1, 7)), key, blank)


def track_sections(character: Character, scene: Scene) -> Iterator[Section]:
    """For a survivor, or for a character of another game who has the track."""
    track = track_of(character, scene)
    rules = scene.rules(character)
    prefix = _prefix(character)
    poisons = (
        Flag(tr("Weak poison"), track.weak, f"{prefix}poison.weak", tr("Yellow at best.")),
        Flag(tr("Strong poison"), track.strong, f"{prefix}poison.strong", tr("Orange at best.")),
    )
    blocks = (_stages(track, rules, prefix), Flags(poisons), _faces(character, scene))
    yield Section(tr("State"), blocks, "state", Placement.MAIN, centrepiece=True)
    share = pool.share_of(character, scene)
    group = scene.group_of(character)
    whose = tr("A pool of their own.")
    if group.addon(Grit).maximum is not None:
        whose = tr("Shared with the table. You give {amount}.", amount=pool.contribution(character, group, scene))
    elif isinstance(group, Party):
        amount = pool.contribution(character, group, scene)
        whose = tr("Shared with {party}. You give {amount}.", party=isolated(group.title), amount=amount)
    gauge = Gauge(tr("Grit"), share.points, share.ceiling, f"{prefix}grit", f"{prefix}max_grit", whose)
    yield Section(tr("Grit pool"), (gauge,), "grit", Placement.SIDE)
    yield from rules_page.rules_sections(rules, ignored_by(character, scene))
    yield from _state_cards(rules, prefix)


def sections(survivor: HorrorCharacter, scene: Scene) -> Iterator[Section]:
    calling = survivor.addon(Track).calling
    yield head(
        Blank(tr("Class"), calling.shown_name if calling else "", "calling"),
        Blank(tr("Host game"), survivor.host, "host"),
    )
    yield from track_sections(survivor, scene)
    yield Section(tr("The host game's numbers"), tuple(_numbers(survivor)), "numbers")
    yield Section(tr("Weapons and gear"), (GEAR.block(survivor, scene),), "gear")
    for index, each in enumerate(survivor.gear):
        tile = Tile(tr("Damage"), _damage(survivor, each), key=f"gear.{index}.damage")
        damage = [Tiles((tile,))] if each.damage else []
        yield card(
            f"gear{index}",
            each.shown_name,
            tr("Weapon") if damage else tr("Gear"),
            *damage,
            Text(described(each, survivor)),
        )


def _numbers(survivor: HorrorCharacter) -> Iterator[Block]:
    if tiles := numbers.number_tiles(survivor):
        yield Tiles(
            tuple(replace(each, note="", key=f"numbers.{index}.value") for index, each in enumerate(tiles)), across=8
        )
    else:
        yield Tiles(tuple(Tile("", "", key=f"numbers.{n}.value", label_key=f"numbers.{n}.name") for n in range(8)), 8)


def _damage(survivor: HorrorCharacter, gear: Gear) -> str:
    return damage_of(survivor, gear) if gear.damage else ""


def _state_cards(rules: Ruleset, prefix: str) -> Iterator[Section]:
    erasing, raising, saving = rules_page.spending(rules)
    for state in STATES[:-1]:
        boxes = Boxes(trc("on the track", "Checks"), tables.SLOTS, key=f"{prefix}cards.{state}", large=True)
        ways = (erasing,) if state == STATES[0] else (erasing, raising)
        yield Section(
            state_name(state),
            (boxes, *ways),
            f"state.{state}",
            Placement.CARD,
            caption=effect(state, rules),
            hue=hue(state),
        )
    yield Section(
        state_name("dead"), (saving,), "state.dead", Placement.CARD, caption=effect("dead", rules), hue="dark"
    )
    yield card(f"{prefix}poison", tr("Poisoned"), "", *rules_page.poisons(rules))


def party_sections(party: Party, scene: Scene) -> Iterator[Section]:
    if not (members := pool.tracked(party, scene)):
        return
    rows = tuple(
        (
            each.title,
            ignored_by(each, scene).working,
            str(pool.contribution(each, party, scene)),
            poison_text(track_of(each, scene), scene.now),
        )
        for each in members
    )
    headers = (tr("Member"), tr("Class"), tr("Gives"), tr("Poison"))
    table = Table(headers, rows, (3, 5, 1, 2.5), key="givers", columns=("name", "ignores", "gives", "poison"))
    yield Section(tr("The party's Grit"), tuple(_pools(party, scene, table)), "grit", centrepiece=True)
    yield from rules_page.rules_sections(scene.rules(party))


def _pools(party: Party, scene: Scene, members: Table) -> Iterator[Block]:
    forced = bool(party.addon(Grit).shares)
    beside = not forced and len(members.rows) <= _MOST_BESIDE
    for index, share in enumerate(pool.shares(party, scene)):
        note = split.names(share.members, scene) if forced else pool.maximum(party, scene).working
        label = tr("Group {number}", number=index + 1) if forced else tr("Grit")
        keys = (f"shares.{index}.points", f"shares.{index}.ceiling") if forced else ("grit", "max_grit")
        aside: list[Block] = [Term(label, note)]
        if share.ceiling <= _MOST_POOL_BOXES:
            spent = share.ceiling - share.points
            aside.append(Boxes(tr("Spent"), share.ceiling, spent, numbered=True, key=f"spent.{index}"))
        if beside:
            aside.append(members)
        yield Beside((Gauge(label, share.points, share.ceiling, *keys),), tuple(aside), share=0.3)
    if not beside:
        yield members
