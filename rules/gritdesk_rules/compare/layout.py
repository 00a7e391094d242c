"""Lays a document out flat as its compared fields. What no game describes is compared as its model declares it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import get_origin

from pydantic.fields import FieldInfo

from gritdesk_rules.actions.party import GameNight
from gritdesk_rules.actions.scene import Games
from gritdesk_rules.combat.plans import Plans
from gritdesk_rules.combat.referee import referee_of
from gritdesk_rules.combat.seats import RealDice
from gritdesk_rules.compare.common_fields import COMMON, HANDOVERS, PLAN_COUNTER
from gritdesk_rules.compare.fields import Aspect, Data, Rows, name_or_value
from gritdesk_rules.compare.origin import PRIVATE, Cells, checksum
from gritdesk_rules.content.chosen_packs import ChosenPacks
from gritdesk_rules.content.pack_entries import pack_entries, with_entries
from gritdesk_rules.content.packs import content_types
from gritdesk_rules.content.renames import Renames
from gritdesk_rules.games.definition import definition_of
from gritdesk_rules.model.documents import Addon, Character, Document, Pack
from gritdesk_rules.model.validation import read_document
from gritdesk_rules.party.stash import Stash
from gritdesk_rules.sharing.copies import withheld_addons, withheld_fields
from gritdesk_rules.sharing.packs import Exports, SharedNames
from gritdesk_rules.text.language import shown, tr

_ADDON = "addons/"  # before the key of an addon that is compared as one
_CONTENT = "content/"  # before a kind of entry in a pack
_NEVER_COMPARED = {"id", "game", "order", PLAN_COUNTER, HANDOVERS}


class Layout:
    """Of some versions of one document. It loads only the games that they use."""

    def __init__(self, versions: Iterable[Document], games: Games) -> None:
        self._versions = list(versions)
        self._model = type(self._versions[0])
        self._games = games
        self._addon_keys = {key for each in self._versions for key in each.addons}
        used = {key.partition(".")[0] for key in self._addon_keys}
        self._own_game = next((games[each.game] for each in self._versions if isinstance(each, Character)), None)
        self._addon_games = [games[each] for each in games if each in used]
        known: list[type[Addon]] = [Plans, RealDice, Renames, ChosenPacks, Stash, GameNight, SharedNames, Exports]
        known += (each for game in self._addon_games for each in game.addon_types)
        self._addons = {each.key: each for each in known if each.key in self._addon_keys}
        self.data = [self.flat(each) for each in self._versions]

    def flat(self, document: Document) -> Data:
        if isinstance(document, Pack):
            document = self._written_anew(document)
        data = document.model_dump(mode="json", exclude={"addons"})
        if isinstance(document, Pack):
            data |= {_CONTENT + kind: entries for kind, entries in data.pop("content").items()}
        for key in self._addon_keys:
            if key in self._addons:
                fields = document.addon(self._addons[key]).model_dump(mode="json")
                data |= {f"{key}/{name}": value for name, value in fields.items()}
            elif key in document.addons:
                data[_ADDON + key] = document.addons[key]
        return data

    def _written_anew(self, pack: Pack) -> Pack:
        """An entry that an earlier GritDesk stored lacks the keys added since, and is the same entry."""
        for model in content_types(self._games):
            if model.kind in pack.content:
                pack = with_entries(pack, model, pack_entries(pack, model))
        return pack

    def document(self, data: Data, like: Document) -> Document:
        """Refused if it is not valid. An addon that is at its defaults is stored only if `like` has it."""
        stored: Data = {"addons": {}, "content": {}} if isinstance(like, Pack) else {"addons": {}}
        for key, value in data.items():
            addon, _, name = key.partition("/")
            if addon in self._addons:
                stored["addons"].setdefault(addon, {})[name] = value
            elif key.startswith(_CONTENT) and isinstance(like, Pack):
                stored["content"][name] = value
            elif key.startswith(_ADDON):
                stored["addons"] |= {} if value is None else {name: value}
            elif value is not None or key in self._model.model_fields:
                stored[key] = value
        for key, model in self._addons.items():
            if key not in like.addons and stored["addons"].get(key) == model().model_dump(mode="json"):
                del stored["addons"][key]
        return read_document(like.kind, stored, self._games)

    @cached_property
    def aspects(self) -> list[Aspect | Rows]:
        waiting = dict.fromkeys(key for data in self.data for key in data if key not in _NEVER_COMPARED)
        declared = self._model.model_fields.keys()
        found = []
        for aspect in self._described():
            if all(each in waiting and (each in declared or "/" in each) for each in aspect.fields):
                found.append(aspect)
                for each in aspect.fields:
                    del waiting[each]
        return [self._with_defaults(each) for each in (*found, *map(self._declared, waiting))]

    def _described(self) -> Iterator[Aspect | Rows]:
        if self._own_game:
            yield from definition_of(self._own_game).compared_fields()
        for game in self._addon_games:
            yield from (each for each in definition_of(game).compared_fields() if "/" in each.fields[0])
        yield from COMMON

    def _field(self, key: str) -> FieldInfo | None:
        addon, _, name = key.partition("/")
        return (
            self._addons[addon].model_fields.get(name) if addon in self._addons else self._model.model_fields.get(key)
        )

    def _declared(self, key: str) -> Aspect | Rows:
        if key.startswith(_CONTENT):
            nouns = {_CONTENT + each.kind: shown(each.noun) for each in content_types(self._games)}
            return Rows(nouns.get(key, tr("Other details")), key, by_field=False)
        if key in self.encounter_fields:
            return Aspect(tr("Running encounter"), (key,), lambda party, scene: _fight_text(party, key), unset=[None])
        if not (field := self._field(key)):
            return Aspect(tr("Other details"), (key,), unset=[None])
        label = shown(field.title) if field.title else tr("Other details")
        container = get_origin(field.annotation)
        if container is dict:
            return Rows(label, key, name_or_value, is_table=True)
        if container is tuple and _has_rows(field):
            return Rows(label, key)
        return Aspect(label, (key,))

    @cached_property
    def encounter_fields(self) -> set[str]:
        return {_ADDON + referee_of(game).model.key for game in self._addon_games}

    def _with_defaults(self, aspect: Aspect | Rows) -> Aspect | Rows:
        """An addon at its defaults is the same as none."""
        model = self._addons.get(aspect.fields[0].partition("/")[0])
        if not (model and isinstance(aspect, Aspect)):
            return aspect
        defaults = model().model_dump(mode="json")
        return replace(aspect, unset=[defaults.get(each.partition("/")[2]) for each in aspect.fields])

    def cells(self, data: Data) -> Cells:
        return {
            self.cell_key(aspect, row, part): checksum(value)
            for aspect in self.aspects
            for row, whole in aspect.rows(data).items()
            for part, value in aspect.parts(whole).items()
        }

    def cell_key(self, aspect: Aspect | Rows, row: str, part: str) -> str:
        """A checksum, so that a file does not give away the name of a row that it lacks."""
        field = aspect.fields[0]
        key = place_key(field, row, part)
        return PRIVATE + key if field.removeprefix(_ADDON).partition("/")[0] in self._private else key

    @cached_property
    def _private(self) -> set[str]:
        return {*withheld_fields(self._model), *(key for each in self._versions for key in withheld_addons(each))}


@lru_cache(maxsize=4096)
def place_key(field: str, row: str, part: str) -> str:
    return checksum([field, row, part])


def cells_of(document: Document, games: Games) -> Cells:
    layout = Layout([document], games)
    return layout.cells(layout.data[0])


def _has_rows(field: FieldInfo) -> bool:
    """Things with a name or an id. In any other list, the place of a value is its meaning."""
    row = next(iter(getattr(field.annotation, "__args__", ())), None)
    return bool({"id", "name"} & getattr(row, "model_fields", {}).keys())


def _fight_text(party: Document, key: str) -> str:
    if not (fight := party.addons.get(key.removeprefix(_ADDON))):
        return ""
    return ", ".join(shown(seat["name"]) for seat in fight.get("seats", ()) if seat.get("hostile")) or tr("yes")
