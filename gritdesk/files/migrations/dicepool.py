"""From format 2 to 3, for the dice pool game: gear and abilities become rows, and no opponent is made up."""

from gritdesk.files.migrations.plain import Data

# Format 2 translated the name of any gear that had no entry. Now only our own entries are translated.
_OUR_GEAR = (
    "Boar spear",
    "Quilted coat",
    "Broadsword",
    "Chainmail",
    "Dagger",
    "Rapier",
    "Brigandine",
    "Weapon",
    "Armor",
)
_MADE_UP_FOE = {"name": "", "pool": 4, "exhaustion": 0, "weapon": 0, "armor": 0}


def upgrade_character(character: Data) -> Data:
    arms = [_arm(each) for each in _taken(character, "gear")]
    accessories = [_row(each, "accessories") | {"equipped": True} for each in _taken(character, "accessories")]
    _one_in_use(arms)
    _extend(character, "inventory", arms + accessories)
    kinds = ("techniques", "specializations")
    _extend(character, "abilities", [_row(each, kind) for kind in kinds for each in _taken(character, kind)])
    if isinstance(foe := character.get("foe"), dict):
        foe = _MADE_UP_FOE | foe
        character["foe"] = {} if foe == _MADE_UP_FOE else foe
    return character


def _taken(character: Data, key: str) -> list[Data]:
    """Something that is no list of tables is given as a row without a name, which the models refuse."""
    rows = character.pop(key, [])
    return [each if isinstance(each, dict) else {} for each in rows] if isinstance(rows, list) else [{}]


def _extend(character: Data, key: str, rows: list[Data]) -> None:
    if rows and isinstance(before := character.get(key, []), list):
        character[key] = before + rows


def _row(entry: Data, kind: str) -> Data:
    return {"name": entry.get("name"), "entry": entry | {"kind": f"dicepool.{kind}"}}


def _arm(item: Data) -> Data:
    made = {"name": item.pop("name", None), "type": item.pop("type", "weapon"), "die": item.pop("die", 6)}
    worn_to = item.pop("worn_to", 6)
    entry = item.pop("entry", None)
    if not isinstance(entry, dict):
        entry = made | {"pack": "GritDesk sample" if made["name"] in _OUR_GEAR else ""}
    return item | _row(entry, "gear") | {"worn_to": None if worn_to == made["die"] else worn_to}


def _one_in_use(arms: list[Data]) -> None:
    """Only the first of a kind that was marked as equipped ever counted."""
    seen = set()
    for row in arms:
        if row.get("equipped"):
            kind = str(row["entry"].get("type", "weapon")).strip().lower()
            row["equipped"] = kind not in seen
            seen.add(kind)


def upgrade_party(party: Data) -> Data:
    return party
