"""How two versions of a character or party differ, and taking some of those differences over."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.compare.fields import Aspect, Aspects, Data, Part, Rows
from gritdesk_rules.model.documents import Character, Document
from gritdesk_rules.model.validation import read_document
from gritdesk_rules.text.language import tr

_NEVER_COMPARED = {"id", "binned"}


@dataclass(frozen=True)
class Difference:
    label: str
    ours: str  # as text; nothing where there is no such row
    theirs: str
    aspect: Aspect | Rows
    row: str
    value: Any  # to store; None takes a row out
    clashes_since: str | None = None  # the common value, if both sides have changed it
    warns: bool = False

    @property
    def is_safe(self) -> bool:
        """Whether to take it unless the user says otherwise."""
        return self.clashes_since is None and not self.warns


class Comparison:
    """With a `base` that both come from, only what `theirs` has changed counts, and our own changes stay."""

    def __init__(
        self, ours: Document, theirs: Document, scene: Scene, aspects: Aspects, base: Document | None = None
    ) -> None:
        self.ours = ours
        self.theirs = theirs
        self._base = base
        self._scene = scene
        versions = (ours, theirs, base or ours)
        spread = {field.partition("/")[0] for each in aspects for field in each.fields if "/" in field}
        self._addon_keys = {key for each in versions for key in each.addons}
        self._spread = spread & self._addon_keys
        self._data = [self._as_data(each) for each in versions]
        present = {key for data in self._data for key in data} - _NEVER_COMPARED
        named = [each for each in aspects if present.issuperset(each.fields)]
        rest = tuple(sorted(present.difference(*(each.fields for each in named))))
        self.differences = [found for aspect in (*named, _the_rest(rest)) for found in self._compare(aspect)]

    def taking(self, chosen: Iterable[Difference]) -> Document:
        """Refused if those cannot stand without others that were left."""
        chosen = list(chosen)
        if self._base is None and len(chosen) == len(self.differences):
            return self.theirs
        data = dict(self._data[0])
        for aspect in dict.fromkeys(each.aspect for each in chosen):
            values = {row: part.value for row, part in aspect.parts(data, self.ours, self._scene).items()}
            values |= {each.row: each.value for each in chosen if each.aspect is aspect}
            aspect.store(data, {row: value for row, value in values.items() if value is not None})
        return read_document(self.ours.kind, self._as_stored(data), self._scene.games)

    def _as_data(self, document: Document) -> Data:
        data = document.model_dump(mode="json", exclude={"addons"})
        models = {model.key: model for game in self._scene.games.values() for model in game.addon_types}
        for key in self._spread:
            data |= {
                f"{key}/{name}": each for name, each in document.addon(models[key]).model_dump(mode="json").items()
            }
        return data | {key: each for key, each in document.addons.items() if key not in self._spread}

    def _as_stored(self, data: Data) -> Data:
        stored: Data = {"addons": {}}
        for key, value in data.items():
            addon, _, name = key.partition("/")
            if addon in self._spread:
                stored["addons"].setdefault(addon, {})[name] = value
            elif key not in self._addon_keys:
                stored[key] = value
            elif value is not None:
                stored["addons"][key] = value
        return stored

    def _parts(self, aspect: Aspect | Rows, side: int) -> dict[str, Part]:
        document = (self.ours, self.theirs, self._base or self.ours)[side]
        scene = self._scene.fork()
        return aspect.parts(self._data[side], scene.put(document), scene)

    def _compare(self, aspect: Aspect | Rows) -> Iterable[Difference]:
        if all(self._data[1].get(field) == self._data[2].get(field) for field in aspect.fields):
            return
        ours, theirs, base = (self._parts(aspect, side) for side in range(3))
        for row in {**ours, **base, **theirs}:
            mine = ours.get(row)
            other = theirs.get(row)
            common = base.get(row)
            value, clashes = _merged(_value(mine), _value(other), _value(common), by_field=isinstance(aspect, Rows))
            if value != _value(mine):
                found = self._difference(aspect, row, mine, other, value)
                if isinstance(aspect, Aspect) and aspect.is_amount and mine and other and common:
                    if other.text in (mine.text, common.text) and self._base:
                        continue
                    clashes = mine.text != common.text
                yield replace(found, clashes_since=common.text if common else "") if clashes else found

    def _difference(
        self, aspect: Aspect | Rows, row: str, mine: Part | None, other: Part | None, value: Any
    ) -> Difference:
        either = other or mine
        assert either
        ours = mine.text if mine else ""
        theirs = other.text if other else ""
        if ours == theirs:
            theirs = tr("changed in its details")
        warns = isinstance(aspect, Rows) and aspect.warns and other is not None
        return Difference(self._label(aspect, row, either), ours, theirs, aspect, row, value, warns=warns)

    def _label(self, aspect: Aspect | Rows, row: str, part: Part) -> str:
        """A waiver is stored by a key, and shown as the rule that it sets aside."""
        if aspect.fields == ("waived",) and isinstance(self.theirs, Character):
            problems = {each.key: each.text for each in self._scene.problems(self.theirs)}
            return f"{aspect.label}: {problems.get(part.value, part.value)}"
        return part.label


def _the_rest(fields: tuple[str, ...]) -> Aspect:
    return Aspect(tr("The state of play"), fields, lambda document, scene: tr("as it stands"))


def _value(part: Part | None) -> Any:
    return part.value if part else None


def _merged(mine: Any, other: Any, common: Any, by_field: bool) -> tuple[Any, bool]:
    """Our value with their change, and whether that overwrites a change of ours."""
    if other in (common, mine):
        return mine, False
    if mine == common:
        return other, False
    if by_field and all(isinstance(each, dict) for each in (mine, other, common)):
        fields = {key: _merged(mine.get(key), other.get(key), common.get(key), False) for key in {**mine, **other}}
        return {key: value for key, (value, _) in fields.items()}, any(clashes for _, clashes in fields.values())
    return other, True
