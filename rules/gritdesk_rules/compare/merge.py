"""How two versions of a document differ, and taking some of those differences over."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.compare.common_fields import PLAN_COUNTER
from gritdesk_rules.compare.fields import WHOLE, Aspect, Data, Rows, name_or_value
from gritdesk_rules.compare.layout import Layout
from gritdesk_rules.compare.origin import Cells, Verdict
from gritdesk_rules.compare.wording import field_titles, inner_texts
from gritdesk_rules.model.documents import Character, Document
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr

Judge = Callable[[str], Verdict]  # of a cell whose values differ
_OURS, _THEIRS, _BASE = range(3)
_NOT_OFFERED = {Verdict.LEFT_OUT, Verdict.OLDER}


class OtherKind(Refusal):
    """The two cannot be compared."""


def require_same_kind(ours: Document, theirs: Document) -> None:
    if type(ours) is not type(theirs):
        raise OtherKind(tr("{name} has the id of something of another kind or game in the library.", name=theirs.title))


@dataclass(frozen=True, eq=False)
class Difference:
    label: str
    ours: str  # as text; nothing where there is no such row
    theirs: str
    aspect: Aspect | Rows
    row: str
    part: str  # the field of the row, or WHOLE
    value: Any  # their row; None takes it out
    cells: tuple[str, ...]
    verdict: Verdict = Verdict.NEWER
    since: str = ""  # the value that both had before a clash, if it is known
    warns: bool = False
    adds: bool = False  # it fills in what is missing or empty, so nothing is overwritten
    removes: bool = False
    is_moved: bool = False  # it clashes only because the other end of its move does

    @property
    def is_safe(self) -> bool:
        """Whether to take it unless the user says otherwise."""
        return self.verdict == Verdict.NEWER and not self.warns

    def apply(self, data: Data) -> None:
        rows = self.aspect.rows(data)
        if self.part != WHOLE and self.row in rows:
            rows[self.row] = {**rows[self.row], self.part: self.value.get(self.part)}
        else:
            rows[self.row] = self.value
        self.aspect.store(data, rows)


class Comparison:
    """Alone, it lists every difference. With a `base` that both come from, or a `judge`, our own changes stay."""

    def __init__(
        self, ours: Document, theirs: Document, scene: Scene, base: Document | None = None, judge: Judge | None = None
    ) -> None:
        require_same_kind(ours, theirs)
        self.ours = ours
        self.theirs = theirs
        self._scene = scene
        self._has_base = base is not None
        self._is_plain = not (base or judge)
        self._versions = (ours, theirs, base or ours)
        self.layout = Layout(self._versions, scene.games)
        self._judge = judge or self._by_base
        self._scenes: dict[int, Scene] = {}
        aspects = self.layout.aspects if self.layout.data[_OURS] != self.layout.data[_THEIRS] else ()
        self.differences = [found for aspect in aspects for found in self._compare(aspect)]

    def taking(self, chosen: Iterable[Difference], onto: Document | None = None) -> Document:
        """Our version, or `onto` in its place. Refused if those cannot stand without others that were left."""
        chosen = list(chosen)
        onto = onto or self.ours
        if self._is_plain and onto is self.ours and len(chosen) == len(self.differences):
            return self.theirs
        layout = Layout((onto, self.theirs), self._scene.games)
        data, theirs = layout.data
        if PLAN_COUNTER in data and chosen:
            data[PLAN_COUNTER] = max(data[PLAN_COUNTER], theirs[PLAN_COUNTER])
        for each in chosen:
            each.apply(data)
        return layout.document(data, onto)

    @cached_property
    def _cells(self) -> list[Cells]:
        return [self.layout.cells(each) for each in self.layout.data]

    def _by_base(self, key: str) -> Verdict:
        ours, theirs, base = (each.get(key) for each in self._cells)
        if theirs == base:
            return Verdict.OLDER
        return Verdict.NEWER if ours == base else Verdict.CLASH

    def _compare(self, aspect: Aspect | Rows) -> Iterator[Difference]:
        data = self.layout.data
        if all(data[_OURS].get(field) == data[_THEIRS].get(field) for field in aspect.fields):
            return
        sides = [aspect.rows(each) for each in data]
        for row in {**sides[_OURS], **sides[_THEIRS]}:
            values = [each.get(row) for each in sides]
            mine = aspect.parts(values[_OURS])
            other = aspect.parts(values[_THEIRS])
            unequal = [part for part in {**mine, **other} if mine.get(part) != other.get(part)]
            # A row comes or goes as one, and a change to any of its fields counts against its removal.
            for parts in [unequal] if WHOLE in unequal else [[part] for part in unequal]:
                cells = tuple(self.layout.cell_key(aspect, row, part) for part in parts)
                verdicts = {self._judge(key) for key in cells}
                is_left_out = (
                    WHOLE in parts and self._judge(self.layout.cell_key(aspect, row, WHOLE)) == Verdict.LEFT_OUT
                )
                if not (is_left_out or verdicts <= _NOT_OFFERED):
                    part = WHOLE if WHOLE in parts else parts[0]
                    found = Difference("", "", "", aspect, row, part, values[_THEIRS], cells, _overall(verdicts))
                    yield from self._by_amount(self._worded(found, values), values)

    def _text(self, aspect: Aspect | Rows, value: Any, side: int) -> str:
        if side not in self._scenes:
            self._scenes[side] = self._scene.fork()
            self._scenes[side].put(self._versions[side].but())
        scene = self._scenes[side]
        return aspect.describe(value, scene.latest(self._versions[side]), scene)

    def _worded(self, found: Difference, values: list[Any]) -> Difference:
        aspect = found.aspect
        mine, other, common = values
        label = self._label(aspect, found.row, other if mine is None else mine)
        if found.part != WHOLE:
            other = {**mine, found.part: other.get(found.part)}
        ours = self._text(aspect, mine, _OURS)
        theirs = self._text(aspect, other, _THEIRS)
        since = self._text(aspect, common, _BASE) if self._has_base and found.verdict == Verdict.CLASH else ""
        if ours == theirs and not _is_amount(aspect):
            since = ""
            label, ours, theirs = self._inner_words(found, label, ours, mine, other)
        if found.part == WHOLE:
            had = bool(aspect.parts(mine))
            has = bool(aspect.parts(other))
            adds = not had and (isinstance(aspect, Rows) or mine[0] == "")
            removes = not has and (isinstance(aspect, Rows) or not theirs)
        else:
            adds = mine.get(found.part) == ""
            removes = False
        warns = isinstance(aspect, Rows) and aspect.warns and not removes
        return replace(
            found, label=label, ours=ours, theirs=theirs, since=since, warns=warns, adds=adds, removes=removes
        )

    def _inner_words(self, found: Difference, label: str, summary: str, mine: Any, other: Any) -> tuple[str, str, str]:
        """The label and both values, for a difference that the summary does not show."""
        titles = field_titles(self.theirs, found.aspect.fields[0], self._scene.games)
        if found.part in titles:
            ours = name_or_value(mine.get(found.part))
            theirs = name_or_value(other.get(found.part))
            if ours != theirs:
                return f"{label} · {titles[found.part]}", ours, theirs
        ours, theirs = inner_texts(mine, other, titles)
        return label, ours or summary, theirs

    def _by_amount(self, found: Difference, values: list[Any]) -> Iterator[Difference]:
        """Writing down the amount that "full" stood for is no change."""
        if not _is_amount(found.aspect) or self._is_plain:
            yield found
        elif not self._has_base:
            if found.ours != found.theirs or found.verdict == Verdict.NEWER:
                yield found
        elif found.theirs not in (found.ours, common := self._text(found.aspect, values[_BASE], _BASE)):
            unchanged = found.verdict == Verdict.CLASH and found.ours == common
            yield replace(found, verdict=Verdict.NEWER, since="") if unchanged else found

    def _label(self, aspect: Aspect | Rows, row: str, value: Any) -> str:
        """A waiver is stored by a key, and shown as the rule that it sets aside."""
        if aspect.fields == ("waived",) and isinstance(self.theirs, Character):
            problems = {each.key: each.text for each in self._scene.problems(self.theirs)}
            return f"{aspect.label}: {problems.get(value, value)}"
        return aspect.title(row, value, self._scene)


def _is_amount(aspect: Aspect | Rows) -> bool:
    return isinstance(aspect, Aspect) and aspect.is_amount


def _overall(verdicts: set[Verdict]) -> Verdict:
    if Verdict.UNDATED in verdicts:
        return Verdict.UNDATED
    if verdicts == {Verdict.NEWER}:
        return Verdict.NEWER
    return Verdict.DECLINED if verdicts - _NOT_OFFERED == {Verdict.DECLINED} else Verdict.CLASH
