"""One document from a file, set beside the library's copy: which of the two changed what."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from gritdesk.files.archive import Archive
from gritdesk.files.bundle import with_rules_in_force
from gritdesk.files.pack_file import bundled_packs
from gritdesk.files.returned import Returned
from gritdesk.library.store import StoredWorld
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.referee import running_encounter
from gritdesk_rules.compare.layout import cells_of
from gritdesk_rules.compare.merge import Comparison, Difference, require_same_kind
from gritdesk_rules.compare.origin import Cells, History, Verdict, changed_cells
from gritdesk_rules.compare.slots import with_one_to_a_slot
from gritdesk_rules.model.documents import Character, Document, Pack, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.party.stash import Stash, with_handovers
from gritdesk_rules.sharing.copies import with_private, withheld_fields
from gritdesk_rules.sheet.omissions import left_out, trimmed
from gritdesk_rules.text.language import tr


@dataclass(frozen=True)
class Version:
    document: Document  # carrying the rules in force
    history: History


class Arrival:
    def __init__(self, returned: Returned, document: Document, ours: Version | None, scene: Scene) -> None:
        self.document = document
        self.ours = ours
        self._scene = scene
        self._is_archive = isinstance(returned.bundle, Archive)
        self._omitted = returned.bundle.omitted.get(document.id)
        origin = returned.bundle.origin_of(document)
        self._is_dated = origin.recorded is not None
        exported = returned.exported.documents if returned.exported else ()
        self._unmarked = next((each for each in exported if each.id == document.id), None)
        self._history = (origin.with_edit(self._unmarked, document) if self._unmarked else origin).history
        self._by_cell: dict[str, Verdict] = {}
        self.comparison = self._compared(ours) if ours else None

    @property
    def differences(self) -> list[Difference]:
        return self.comparison.differences if self.comparison else []

    @cached_property
    def is_older(self) -> bool:
        """Whether the library has something that the file would hold, had it been exported now."""
        if not (self.comparison and self._by_cell):
            return False
        if self._is_dated and not isinstance(self.document, Character):  # a player has only part of a party or pack
            return Verdict.OLDER in self._by_cell.values()
        pair = (self.comparison.ours, self.comparison.theirs)
        ours, theirs = (trimmed(each, self._omitted, self._scene) if self._omitted else each for each in pair)
        return self._cells(ours) != self._cells(theirs)

    def both_changed(self, cells: Collection[str]) -> bool:
        """Even if they came to the same value, as two who take the last potion do."""
        if not (self.ours and self._is_dated):
            return False
        if any(each.verdict != Verdict.NEWER for each in self.differences if set(each.cells) & set(cells)):
            return True
        return any(self.ours.history.agrees_by_chance(self._history, key) for key in cells)

    def hold_back(self, cells: Collection[str]) -> None:
        """They are one end of a move whose other end clashes."""
        for place, each in enumerate(self.differences):
            if each.verdict == Verdict.NEWER and set(each.cells) & set(cells):
                self.differences[place] = replace(each, verdict=Verdict.CLASH, is_moved=True)

    def _cells(self, document: Document) -> Cells:
        return cells_of(document, self._scene.games)

    def _compared(self, ours: Version) -> Comparison:
        require_same_kind(ours.document, self.document)
        theirs = self._as_offered(self.document, ours.document)
        if theirs != self.document:
            self._history = self._history.without(changed_cells(self._cells(self.document), self._cells(theirs)))
        if self._omitted:  # not even a row that its sender has truly removed
            kept = self._cells(left_out(ours.document, self._omitted.without))
            self._history = self._history.without(
                self._cells(ours.document).keys() - kept.keys() - self._cells(theirs).keys()
            )
        base = self._as_offered(self._unmarked, ours.document) if self._unmarked else None
        self._by_cell = self._verdicts(ours, theirs, base)
        comparison = Comparison(ours.document, theirs, self._scene, base, self._by_cell.__getitem__)
        comparison.differences = [self._weighed(each) for each in comparison.differences]
        comparison.differences = with_one_to_a_slot(comparison)
        return comparison

    def _as_offered(self, theirs: Document, ours: Document) -> Document:
        """With the library's own values for whatever this kind of file may not change."""
        if isinstance(theirs, Pack) and theirs.id in bundled_packs():
            theirs = ours.but(enabled=theirs.enabled)
        if not self._is_archive:
            # A file of 0.2.0 has a party's notes, which may have been edited or marked.
            written = {name: text for name in withheld_fields(type(theirs)) if (text := getattr(theirs, name))}
            theirs = with_private(theirs, ours).but(binned=ours.binned, **written)
            if isinstance(ours, Pack):
                theirs = theirs.but(enabled=ours.enabled)
            if isinstance(ours, Party) and running_encounter(ours, self._scene):
                theirs = theirs.but(round=ours.round)
        if theirs.portrait != ours.portrait and theirs.portrait == _shared_portrait(ours, self._scene):
            theirs = theirs.but(portrait=ours.portrait)
        return with_rules_in_force(theirs, self._scene)

    def _verdicts(self, ours: Version, theirs: Document, unmarked: Document | None) -> dict[str, Verdict]:
        if theirs == ours.document:
            return {}
        mine = self._cells(ours.document)
        other = self._cells(theirs)
        differing = changed_cells(mine, other)
        if self._is_dated:
            verdicts = {key: ours.history.verdict(self._history, key) for key in differing}
        elif unmarked:
            verdicts = dict.fromkeys(differing, Verdict.LEFT_OUT)
        else:
            verdicts = {key: Verdict.UNDATED if ours.history.of(key) else Verdict.NEWER for key in differing}
            if self._omitted:
                printed = self._cells(trimmed(ours.document, self._omitted, self._scene))
                verdicts |= dict.fromkeys(differing - changed_cells(printed, other), Verdict.LEFT_OUT)
        if unmarked:
            base = self._cells(unmarked)
            for key in differing & changed_cells(base, other):
                if not ours.history.has_seen(self._history, key):
                    is_newer = mine.get(key) == base.get(key) or verdicts[key] == Verdict.NEWER
                    verdicts[key] = Verdict.NEWER if is_newer else Verdict.CLASH
        return verdicts

    def _weighed(self, difference: Difference) -> Difference:
        if not (self._is_dated or self._unmarked or difference.adds):
            difference = replace(difference, verdict=Verdict.UNDATED)
        return replace(difference, warns=False) if self._is_archive else difference

    def merged(self, onto: Version | None, chosen: Collection[Difference]) -> Version:
        """`onto` is the library's copy as it is by now, which an earlier file of the same review may have changed."""
        if not (onto and self.comparison):
            return Version(self.document, self._history)
        if isinstance(onto.document, Party):
            onto = replace(onto, document=with_handovers(onto.document, self.document.addon(Stash).handovers))
        if self._history == onto.history and not self._by_cell:
            return onto
        taken = [each for each in self.differences if each in chosen]
        result = taking(self.comparison, taken, onto.document) if taken else onto.document
        if not self._is_dated:  # what is taken of it counts as the library's own change
            return Version(result, onto.history)
        cells = self._cells(result)
        # A line that waits for the GM's approval starts unticked, so leaving it is no decision against it.
        declined = {key for each in self.differences if not (each.warns or each in chosen) for key in each.cells}
        return Version(result, onto.history.joined(self._history, cells, declined).advanced(cells))

    def that_can_stand(self, wanted: Iterable[Difference]) -> list[Difference]:
        """Two sound changes may not fit together, such as a tracker's value and a lower maximum."""
        waiting = list(wanted)
        if not self.comparison or not waiting or _can_stand(self.comparison, waiting):
            return waiting
        kept: list[Difference] = []
        for each in (*waiting, *waiting):  # twice, since one may need another that comes after it
            if each not in kept and _can_stand(self.comparison, [*kept, each]):
                kept.append(each)
        return kept


def _can_stand(comparison: Comparison, chosen: Iterable[Difference]) -> bool:
    try:
        comparison.taking(chosen)
    except Refusal:
        return False
    return True


def taking(comparison: Comparison, chosen: Iterable[Difference], onto: Document | None = None) -> Document:
    try:
        return comparison.taking(chosen, onto)
    except Refusal as refusal:
        reason = tr(
            "What is ticked for {name} needs a change that is not: {cause}", name=comparison.ours.title, cause=refusal
        )
        raise Refusal(reason) from refusal


def _shared_portrait(document: Document, scene: Scene) -> str:
    """The hash that its portrait has in a file, which differs for one that GritDesk 0.1 stored."""
    picture = scene.world.picture(document.portrait) if isinstance(scene.world, StoredWorld) else None
    return picture.for_sharing().hash if picture and picture.hash == document.portrait else document.portrait
