"""From format 2 to 3, for Stillfleet: gear, powers and conditions move into the rows that all games share."""

from typing import Any

from gritdesk.files.migrations.plain import Data

_DURATIONS = {"rounds": "rounds", "hours": "hours"}
_MOST_X = 99
_MOST_POINTS = 9999


def upgrade_character(character: Data) -> Data:
    armor = character.pop("armor", None)
    carried = [
        *_rows(character.pop("weapons", []), "scores.weapons", equipped=True),
        *_rows([armor] if armor else [], "scores.armor", equipped=True),
        *_rows(character.pop("gear", []), "scores.gear", equipped=True),
    ]
    character["inventory"] = [*character.get("inventory", []), *carried]
    own = _rows(character.pop("powers", []), "scores.powers")
    chosen = _rows(character.pop("chosen_powers", []), "scores.powers", chosen=True)
    known = {_folded(each["name"]) for each in own}
    character["abilities"] = own + [each for each in chosen if _folded(each["name"]) not in known]
    character["conditions"] = [*_conditions(character.pop("afflictions", [])), *_powers(character.pop("primed", []))]
    return character


def upgrade_party(party: Data) -> Data:
    return party


def _folded(text: Any) -> str:
    return " ".join(str(text).casefold().split())


def _rows(entries: list[Data], kind: str, **fields: Any) -> list[Data]:
    return [{"name": each.get("name"), "entry": {**each, "kind": kind}, **fields} for each in entries]


def _conditions(afflictions: list[Data]) -> list[Data]:
    """Repeats of one condition come to share a row, which deals what they dealt together."""
    rows: list[Data] = []
    for affliction in afflictions:
        row = _condition(affliction)
        if row["lasts"] == "rounds" and not row["left"]:
            continue  # a Zanjpestle that had run its course
        earlier = next((each for each in rows if each["entry"] == row["entry"]), None)
        if earlier is None:
            rows.append(row)
            continue
        earlier["x"] = min(earlier["x"] + row["x"], _MOST_X)
        earlier["left"] = max(earlier["left"], row["left"])
        for key in ("repeating", "grown"):
            earlier[key] = min(earlier[key] + row[key], _MOST_POINTS)
    return rows


def _condition(affliction: Data) -> Data:
    condition = affliction.pop("condition", {})
    x = int(affliction.pop("x", 1))
    number = int(affliction.pop("round", 1))
    return {
        "name": condition.get("name"),
        "entry": {**condition, "kind": "scores.conditions"},
        "lasts": _DURATIONS.get(_folded(condition.get("lasts")), "until ended"),
        "left": int(affliction.pop("left", 0)),
        "x": x,
        "round": number,
        "repeating": int(affliction.pop("hit", 0)),
        "grown": min(x * (number - 1), _MOST_POINTS),
        **affliction,
    }


def _powers(primed: list[Data]) -> list[Data]:
    """Each effect of a power in use had a row of its own."""
    rows: dict[tuple[str, str], Data] = {}
    for each in primed:
        name = each.get("source") or "a power"
        lasts = each.get("lasts", "next roll")
        row = rows.setdefault((name, lasts), {"name": name, "lasts": lasts, "from_power": True, "effects": []})
        row["effects"].append(each.get("effect"))
    return list(rows.values())
