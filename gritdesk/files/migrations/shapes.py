"""The keys of formats 1 and 2, and how their tables nest. It describes released formats, so it never changes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from gritdesk.files.migrations.plain import Data
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import folded


@dataclass(frozen=True)
class Table:
    fields: dict[str, "Shape"]
    kind: str = ""  # of an entry, or the name of another table that a step looks for


@dataclass(frozen=True)
class ListOf:
    item: "Shape"


# None is a value that is not looked into. A function picks the table by what the data holds.
Shape = Table | ListOf | Callable[[Data], Table] | None
Place = tuple[str, ...]
Visit = Callable[[Data, Table, Place], Data]

EFFECT_KIND = "effect"
CHOICE_KIND = "choice"
PARTY_KIND = "party"
SCORES_CHARACTER_KIND = "scores character"
_TAG_KIND = "tag"
_PRIMED_KIND = "primed"
_WITH_A_TEXT_FORM = (EFFECT_KIND, _TAG_KIND, _PRIMED_KIND)  # "+1 REA", "Bleed 2" and "sneak"
_LIST = ListOf(None)


def _table(keys: str, lists: str = "", /, **inner: Shape) -> Table:
    return Table({**dict.fromkeys(keys.split()), **dict.fromkeys(lists.split(), _LIST), **inner})


def _extended(base: Table, kind: str, keys: str = "", lists: str = "", /, **inner: Shape) -> Table:
    return Table(base.fields | _table(keys, lists, **inner).fields, kind)


def _by_game(tables: dict[str, Table], otherwise: Table) -> Callable[[Data], Table]:
    def pick(data: Data) -> Table:
        game = next((value for key, value in data.items() if folded(key) == "game"), "")
        return tables.get(folded(str(data.get("game", game))), otherwise)

    return pick


_EMPTY = Table({})
_EFFECT = _extended(_EMPTY, EFFECT_KIND, "to bonus edge level", "only_on except_on")
_CHOICE = _extended(_EMPTY, CHOICE_KIND, "name level", "grants", options=ListOf(_EFFECT))
_ITEMS = ListOf(_table("name quantity note"))
_TRACKERS = ListOf(_table("name style value maximum refill"))
_HOST_NUMBERS = ListOf(_table("name value"))
_TAGS = ListOf(_extended(_EMPTY, _TAG_KIND, "condition x"))
_COUNTDOWN = _table("turns rounds")

_ENTRY = _table("name description pack")
_SOURCE = _extended(_ENTRY, "", effects=ListOf(_EFFECT), choices=ListOf(_CHOICE))
_KIT = _extended(_ENTRY, "", "money", items=_ITEMS, trackers=_TRACKERS)
_ARCHETYPE = _extended(_ENTRY, "", "good_at kit", "appearances backgrounds goals bonds")
_GAMES = ("dicepool", "horror", "scores", "storygame")
_ENTRIES = (
    *(_extended(_ENTRY, f"{game}.details", "long") for game in _GAMES),
    _extended(_ENTRY, "dicepool.settings", "", "essences"),
    _extended(_SOURCE, "dicepool.folks", "bonuses"),
    _extended(
        _SOURCE,
        "dicepool.techniques",
        "combat check needs_origin",
        "pairs",
        maneuvers=ListOf(_table("name cost effect")),
    ),
    _extended(_ENTRY, "dicepool.specializations", "successes dice"),
    _extended(_ENTRY, "dicepool.styles", "pair after_feint"),
    _extended(_SOURCE, "dicepool.gear", "type die"),
    _extended(_SOURCE, "dicepool.accessories"),
    _extended(_ENTRY, "dicepool.difficulties", "successes hardcore"),
    _extended(_SOURCE, "dicepool.opponents", "pool weapon armor attributes rank large"),
    _extended(_KIT, "dicepool.kits", "", "accessories", gear=ListOf(_table("name type die"))),
    _extended(
        _ARCHETYPE, "dicepool.archetypes", "setting gift", "techniques attributes folks specializations better_gear"
    ),
    _extended(_SOURCE, "horror.classes", "ignores"),
    _extended(_SOURCE, "horror.gear", "damage"),
    _extended(_ENTRY, "horror.opponents", "level hit_points attack poison surprise"),
    _extended(_KIT, "horror.kits", "", "gear"),
    _extended(_ARCHETYPE, "horror.archetypes", "calling", numbers=_HOST_NUMBERS),
    _extended(_SOURCE, "scores.classes", "formula", "powers"),
    _extended(_SOURCE, "scores.species", "", "powers"),
    _extended(_SOURCE, "scores.powers", "type lasts cost time heals energizes over_maximum"),
    _extended(_SOURCE, "scores.weapons", "damage type range", tags=_TAGS),
    _extended(_SOURCE, "scores.armor", "dr"),
    _extended(_SOURCE, "scores.gear"),
    _extended(_SOURCE, "scores.conditions", "damage lasts helpless resist difficulty first_aid treatment"),
    _extended(_SOURCE, "scores.opponents", "com mov rea wil cha dr hea grt level range damage automatic", tags=_TAGS),
    _extended(_KIT, "scores.kits", "armor", "weapons gear"),
    _extended(_ARCHETYPE, "scores.archetypes", "trained", "classes species best"),
    _extended(
        _SOURCE,
        "storygame.classes",
        "plot_die trigger",
        "abilities",
        levels=ListOf(_table("level resist react ward plot_armor attack")),
    ),
    _extended(_SOURCE, "storygame.talents", "type level uses damage", "classes"),
    _extended(_SOURCE, "storygame.weapons", "damage bonus reach"),
    _extended(_SOURCE, "storygame.gear"),
    _extended(_ENTRY, "storygame.opponents", "level rating plot_armor damage save magical reduced save_damage"),
    _extended(_KIT, "storygame.kits", "armor shield", "weapons gear"),
    _extended(_ARCHETYPE, "storygame.archetypes", "calling", "abilities talents"),
)
_OF_KIND = {each.kind: each for each in _ENTRIES}
_ALL_OF = {each.kind: ListOf(each) for each in _ENTRIES}


def _document(addons: Table) -> Table:
    keys = "id name notes gm_notes portrait binned house_rules carried_rules"
    return _table(keys, framing=_table("x y zoom"), addons=addons)


_TRACK = _table("on state checks stage weak_until weak_paused strong", calling=_OF_KIND["horror.classes"])
_GRIT = _table("points maximum_at_split locked smoking", "apart", shares=ListOf(_table("points ceiling", "members")))
_COMMON_ADDONS: dict[str, Shape] = {"horror.track": _TRACK, "horror.grit": _GRIT, "campaign.dice": _table("chosen")}

_ANY_CHARACTER = _extended(
    _document(Table(_COMMON_ADDONS)),
    "",
    "game level retired player pronouns appearance background goals bonds details kit money currency picks",
    "waived",
    inventory=_ITEMS,
    trackers=_TRACKERS,
)
_CHARACTERS = {
    "dicepool": _extended(
        _ANY_CHARACTER,
        "",
        "exhaustion approach technique insurance_used",
        "permitted tokens marked_by",
        setting=_OF_KIND["dicepool.settings"],
        folk=_OF_KIND["dicepool.folks"],
        history=ListOf(_table("technique", "points")),
        techniques=_ALL_OF["dicepool.techniques"],
        plan=_OF_KIND["dicepool.techniques"],
        specializations=_ALL_OF["dicepool.specializations"],
        gifts=ListOf(_table("name attribute")),
        gear=ListOf(_table("name type die worn_to equipped", entry=_OF_KIND["dicepool.gear"])),
        accessories=_ALL_OF["dicepool.accessories"],
        foe=_table("name pool exhaustion weapon armor"),
    ),
    "horror": _extended(_ANY_CHARACTER, "", "host", numbers=_HOST_NUMBERS, gear=_ALL_OF["horror.gear"]),
    "scores": _extended(
        _ANY_CHARACTER,
        SCORES_CHARACTER_KIND,
        "assigned hea_shares trained hea grt slain scars unaided_wounds numbed sleepless awake rest_in reflex cover"
        " initiative hour rested",
        "array groggy weary",
        calling=_OF_KIND["scores.classes"],
        species=_OF_KIND["scores.species"],
        powers=_ALL_OF["scores.powers"],
        chosen_powers=_ALL_OF["scores.powers"],
        weapons=_ALL_OF["scores.weapons"],
        tagged=_ALL_OF["scores.conditions"],
        armor=_OF_KIND["scores.armor"],
        gear=_ALL_OF["scores.gear"],
        fixed_pool=_table("hea grt"),
        afflictions=ListOf(_table("x hit round left", condition=_OF_KIND["scores.conditions"])),
        primed=ListOf(_extended(_EMPTY, _PRIMED_KIND, "source lasts", effect=_EFFECT)),
        stance=_table("parrying parry_bonus running acted"),
    ),
    "storygame": _extended(
        _ANY_CHARACTER,
        "",
        "abilities armor shield typed plot_die attack_bonus damage plot_armor grit fate fades guard_against acting"
        " readied spent",
        calling=_OF_KIND["storygame.classes"],
        talents=_ALL_OF["storygame.talents"],
        weapons=_ALL_OF["storygame.weapons"],
        gear=_ALL_OF["storygame.gear"],
        wounds=ListOf(_table("name duration")),
        flare=_COUNTDOWN,
        guard=_COUNTDOWN,
    ),
}


def _encounter(game: str, seat_keys: str, seat_lists: str = "", **inner: Shape) -> Table:
    keys = f"id name hostile paper done gm_notes {seat_keys}"
    seat = _table(keys, f"conditions {seat_lists}", stats=_OF_KIND[f"{game}.opponents"], **inner)
    return _table("active numbered plan", "arrived", seats=ListOf(seat))


def _plan(opponent: Shape) -> Table:
    group = _table("id count arrives gm_notes", opponent=opponent)
    return _table("id game name gm_notes played", groups=ListOf(group))


_PLAN = _by_game({game: _plan(_OF_KIND[f"{game}.opponents"]) for game in _GAMES}, _plan(None))
_PARTY_ADDONS: dict[str, Shape] = {
    "campaign.plans": _table("numbered", plans=ListOf(_PLAN)),
    "dicepool.encounter": _encounter(
        "dicepool",
        "exhaustion insurance_used actions aiming braced feinted engaging outnumbered_rounds large",
        "tokens",
    ),
    "horror.encounter": _encounter("horror", "damage unseen"),
    "scores.encounter": _encounter(
        "scores", "typed_initiative placed_at band ambushing holding spent dying_blow", npc=_CHARACTERS["scores"]
    ),
    "storygame.encounter": _encounter("storygame", "lost"),
}
_DOCUMENTS: dict[str, Shape] = {
    "character": _by_game(_CHARACTERS, _ANY_CHARACTER),
    "party": _extended(_document(Table(_COMMON_ADDONS | _PARTY_ADDONS)), PARTY_KIND, "round discreet", "members"),
    "pack": _extended(_document(_EMPTY), "", "enabled order", content=Table(dict(_ALL_OF))),
}


def rebuilt(kind: str, document: Data, visit: Visit) -> Data:
    """A copy in which `visit` has replaced each table, the outer ones first. A list given as null becomes empty."""
    copy: Data = _rebuilt(document, _DOCUMENTS.get(kind), visit, ())
    return copy


def _rebuilt(value: Any, shape: Shape, visit: Visit, place: Place) -> Any:
    if shape is None:
        return value
    if isinstance(shape, ListOf):
        return _rebuilt_list(value, shape, visit, place)
    if not isinstance(value, dict):
        may_be_text = isinstance(shape, Table) and shape.kind in _WITH_A_TEXT_FORM
        is_in_a_list = bool(place) and place[-1].startswith("#")
        if (value is None and not is_in_a_list) or (may_be_text and isinstance(value, str)):
            return value
        raise _refusal(place, tr("should be a table of names and values"))
    table = shape if isinstance(shape, Table) else shape(value)
    try:
        value = visit(value, table, place)
    except Refusal as refusal:
        raise _refusal(place, str(refusal)) from None
    return {key: _rebuilt(each, table.fields.get(key), visit, (*place, key)) for key, each in value.items()}


def _rebuilt_list(value: Any, shape: ListOf, visit: Visit, place: Place) -> Any:
    if value is None:
        return []
    if shape.item is None:
        return value
    if not isinstance(value, list | tuple):
        raise _refusal(place, tr("should be a list"))
    return [_rebuilt(each, shape.item, visit, (*place, f"#{number}")) for number, each in enumerate(value, start=1)]


def _refusal(place: Place, cause: str) -> Refusal:
    return Refusal(f"{' › '.join(place)}: {cause}" if place else cause)
