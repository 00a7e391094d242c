"""Packs as TOML files. Letter case and spaces make no difference, but a name that means nothing is an error."""

import re
from collections.abc import Collection
from functools import cache
from typing import Any, get_args
from uuid import NAMESPACE_OID, uuid5

import tomli
from pydantic import BaseModel

from gritdesk.files.disk import inside
from gritdesk.files.migrations import spellings
from gritdesk.files.migrations.plain import as_list
from gritdesk.files.text import check_version, decode, parse_within_depth, refuse_curly_quotes
from gritdesk_resources import FOLDER
from gritdesk_rules.actions.scene import MemoryWorld, Scene
from gritdesk_rules.content.effects import Alternatives, Effect
from gritdesk_rules.content.entries import RULEBOOK, Content, unknown_name
from gritdesk_rules.content.pack_entries import OWN_PACK, pack_entries, with_entries
from gritdesk_rules.content.packs import all_entries, content_types
from gritdesk_rules.content.references import check_references
from gritdesk_rules.content.renames import former_names, with_renames
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.base import LIST_LIMIT, parse
from gritdesk_rules.model.documents import Pack, RuleValue
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.text.language import shown, term, tr
from gritdesk_rules.text.words import folded

VERSION = 3  # each version has added keys and changed none, so all are read alike
SUFFIX = ".toml"
_FORMERLY = "formerly"
# The parser takes seconds over a long dotted key, which is nesting by another name.
_DEEP_KEY = re.compile(r"^[ \t\[]*(?:(?:[\w-]++|\"[^\"\n]*+\"|'[^'\n]*+')[ \t]*+\.[ \t]*+){65}", re.MULTILINE)


def pack_id(name: str) -> str:
    """A pack is known by its name, so a new version of the file takes the old one's place."""
    return str(uuid5(NAMESPACE_OID, f"gritdesk pack {folded(name)}"))


@cache
def bundled_packs(only: frozenset[str] = frozenset()) -> dict[str, Pack]:
    """The starter pack is kept as a file for each game, after one with its name. `only` names the games to read."""
    folder = FOLDER / "packs" / "starter"
    parts = sorted(folder.glob("*.toml"), key=lambda path: (path.stem != "about", path.stem))
    parts = [path for path in parts if not only or path.stem in ("about", *only)]
    starter = _read(b"\n".join(path.read_bytes() for path in parts), folder.name).but(order=-1)
    return {starter.id: starter}


def _keyed(table: object, known: Collection[str], what: str) -> dict[str, Any]:
    if not isinstance(table, dict):
        raise Refusal(tr("should be a table of names and values"))
    found: dict[str, Any] = {}
    for written, value in table.items():
        key = re.sub(r"[ -]", "_", folded(written))
        if key not in known:
            raise unknown_name(what, written, known)
        found[key] = _joined(found[key], value, written) if key in found else value
    return found


def _joined(first: object, second: object, name: str) -> object:
    """To TOML, [[dicepool.folks]] and [[DicePool.Folks]] are two things. To us they are one."""
    if isinstance(first, list) and isinstance(second, list):
        return first + second
    if isinstance(first, dict) and isinstance(second, dict):
        return {**first, **{key: _joined(first[key], v, key) if key in first else v for key, v in second.items()}}
    raise Refusal(tr("'{name}' is given twice", name=name))


def _inner_model(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_inner_model, get_args(annotation))), None)


def _spelling_of(model: type[BaseModel]) -> spellings.Spelling:
    if issubclass(model, Effect):
        return spellings.EFFECT
    if issubclass(model, Alternatives):
        return spellings.CHOICE
    return spellings.of_entry(model.kind, model.model_fields) if issubclass(model, Content) else spellings.NO_OTHERS


def entry_data(model: type[BaseModel], table: object, *more_keys: str) -> dict[str, Any]:
    """A table as a pack may write it, in the keys that the model reads. An inner table may be written as text."""
    spelling = _spelling_of(model)
    data = spelling.translate(_keyed(table, [*model.model_fields, *spelling.keys, *more_keys], term("field")))
    for name, value in data.items():
        field = model.model_fields.get(name)
        if field and (inner := _inner_model(field.annotation)):
            with inside(name):
                data[name] = [each if isinstance(each, str) else entry_data(inner, each) for each in as_list(value)]
    return data


def _with_tables(pack: Pack, model: type[Content], tables: object) -> Pack:
    listed = tables if isinstance(tables, list) else [tables]
    if len(listed) > LIST_LIMIT:
        raise Refusal(tr("{kind}: a pack holds {limit:,} of a kind at most", kind=model.kind, limit=LIST_LIMIT))
    entries: dict[str, Content] = {}
    renames: dict[str, str] = {}
    for number, table in enumerate(listed, start=1):
        names = [value for key, value in table.items() if folded(key) == "name"] if isinstance(table, dict) else []
        label = f"'{str(names[0]).strip()[:60]}'" if names else number
        with inside(f"{shown(model.noun)} {label}"):
            data = entry_data(model, table, _FORMERLY)
            former = as_list(data.pop(_FORMERLY, None))
            entry = parse(model, data)
            if entries.setdefault(folded(entry.name), entry) is not entry:
                raise Refusal(tr("the pack has two of that name"))
            renames |= {str(each): entry.name for each in former}
    return with_renames(with_entries(pack, model, entries.values()), model.kind, renames)


def _rules(tables: object, inherited: dict[str, RuleValue]) -> dict[str, RuleValue]:
    values: dict[str, RuleValue] = {}
    for game, table in _keyed(tables, games(), term("game")).items():
        known = {rule.key.partition(".")[2]: rule for rule in games()[game].rules}
        with inside(game):
            written = _keyed(table, known, term("rule"))
            said = Ruleset(inherited | {known[key].key: value for key, value in written.items()})
            respelled = games()[game].book.respell(written, said)
            values |= {known[key].key: known[key].checked(value) for key, value in respelled.items()}
    return values


def _parse_toml(text: str) -> dict[str, Any]:
    """The standard library's reader takes TOML 1.1 only from Python 3.15 on."""
    if _DEEP_KEY.search(text):
        raise RecursionError
    try:
        return tomli.loads(text)
    except ValueError as error:
        if place := re.search(r"at line (\d+)", str(error)):
            refuse_curly_quotes(text, int(place[1]))
        raise Refusal(tr("this is not valid TOML: {cause}", cause=str(error)[:200])) from None


def _read(content: bytes, default_name: str, others: Collection[Pack] = ()) -> Pack:
    inherited = {key: value for other in others for key, value in other.house_rules.items()}
    written = parse_within_depth(_parse_toml, decode(content))
    check_version(next((value for key, value in written.items() if folded(key) == "version"), VERSION), VERSION)
    data = _keyed(written, ("version", "name", "description", "rules", *games()), term("section"))
    with inside("rules"):
        rules = _rules(data.get("rules", {}), inherited)
    pack = parse(Pack, {"id": OWN_PACK.id, "name": data.get("name") or default_name, "notes": data.get("description")})
    pack = pack.but(id=pack_id(pack.name), house_rules=rules)
    for game in (games()[each] for each in games() if each in data):
        models = {model.kind.partition(".")[2]: model for model in game.content_types}
        with inside(game.id):
            kinds = _keyed(data.get(game.id, {}), models, term("kind of content"))
        for kind, tables in game.book.respell(kinds, Ruleset(inherited | rules)).items():
            pack = _with_tables(pack, models[kind], tables)
    if not pack.house_rules and not any(pack.content.values()):
        raise Refusal(tr("the file has no rules and no content, so it is not a pack"))
    return pack


def check_name(name: str) -> None:
    taken = (RULEBOOK, OWN_PACK.name, *(each.name for each in bundled_packs().values()))
    if not name.strip():
        raise Refusal(tr("Give the pack a name."))
    if folded(name) in map(folded, taken):
        raise Refusal(tr("name: '{name}' is GritDesk's own; give the pack another", name=name))


def read_pack(content: bytes, default_name: str, others: Collection[Pack] = ()) -> Pack:
    """Its entries may refer to its own, to the bundled packs' and to those of `others`."""
    pack = _read(content, default_name, others)
    if not (bundled := bundled_packs().get(pack.id)) or bundled.content != pack.content:
        check_name(pack.name)
    scene = Scene(MemoryWorld([*bundled_packs().values(), *others, pack]), games())
    for entry in all_entries(pack, games()):
        with inside(f"{shown(entry.noun)} '{entry.name}'"):
            check_references(entry, scene.catalog, games()[entry.kind.partition(".")[0]].content_types)
    return pack


def write_pack(pack: Pack) -> bytes:
    import tomli_w

    data: dict[str, Any] = {"version": VERSION, "name": pack.name, "description": pack.notes}
    known = {rule.key for game in games().values() for rule in game.rules}
    for key, value in pack.house_rules.items():
        if key in known:
            game, _, name = key.partition(".")
            data.setdefault("rules", {}).setdefault(game, {})[name] = value
    for model in content_types(games()):
        game, _, kind = model.kind.partition(".")
        fields = model.model_fields.keys() - {"pack"}
        formerly = former_names(pack, model.kind)
        for entry in pack_entries(pack, model):
            table = entry.model_dump(mode="json", include=fields, exclude_defaults=True, exclude_none=True)
            if former := formerly.get(folded(entry.name)):
                table[_FORMERLY] = former
            data.setdefault(game, {}).setdefault(kind, []).append(table)
    return tomli_w.dumps(data).encode()
