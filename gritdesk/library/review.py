"""Files that come back changed: how each differs from the library, and taking in what the user ticks."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from textwrap import shorten

from gritdesk.files.bundle import Bundle, as_exported
from gritdesk.files.returned import Returned
from gritdesk.library import managing
from gritdesk.library.session import Request
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.compare.documents import compare
from gritdesk_rules.compare.merge import Comparison, Difference
from gritdesk_rules.model.documents import Document, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sharing.copies import for_players
from gritdesk_rules.sheet.omissions import freshened, left_out
from gritdesk_rules.text.language import tr

_LONGEST_QUOTE = 60


class Review:
    """Compares as an export would look, so that the GM's notes and a party's rules make no difference."""

    def __init__(self, returned: Returned, scene: Scene) -> None:
        self.returned = returned
        bases = {each.id: each for each in returned.exported.documents} if returned.exported else {}
        with_party = isinstance(returned.bundle.main, Party)
        self.comparisons: list[Comparison] = []
        self.newcomers: list[Document] = []
        self.is_binned = False
        for theirs in returned.bundle.documents:
            if not (stored := scene.find(theirs.id)):
                self.newcomers.append(theirs)
                continue
            self.is_binned |= stored.binned
            ours = as_exported(stored, scene, with_party)
            base = bases.get(theirs.id)
            if base:
                self.comparisons.append(compare(ours, for_players(theirs), scene, for_players(base)))
            else:
                printed = self._as_printed(ours, scene)
                self.comparisons.append(compare(ours, as_exported(theirs, scene, with_party), scene, printed))
        self.of_parties = [compare(scene.latest(then), now, scene, then) for then, now in returned.parties]
        self.comparisons += self.of_parties

    def _as_printed(self, ours: Document, scene: Scene) -> Document | None:
        """What an export with the same choices would hold, so that none of them is a deletion or a healing."""
        if not (self.returned.without or self.returned.fresh):
            return None
        return left_out(freshened(ours, scene) if self.returned.fresh else ours, self.returned.without)

    @property
    def identities(self) -> set[str]:
        return {each.id for each in self.newcomers} | {each.ours.id for each in self.comparisons}

    @property
    def has_differences(self) -> bool:
        return any(each.differences for each in self.comparisons)

    def bundle_taking(self, chosen: Mapping[Comparison, Sequence[Difference]]) -> Bundle:
        taken = {each.ours.id: taking(each, chosen.get(each, ())) for each in self.comparisons}
        bundle = self.returned.bundle
        return replace(bundle, documents=tuple(taken.get(each.id, each) for each in bundle.documents))


def taking(comparison: Comparison, chosen: Sequence[Difference]) -> Document:
    try:
        return comparison.taking(chosen)
    except Refusal as refusal:
        reason = tr(
            "What is ticked for {name} needs a change that is not: {cause}", name=comparison.ours.title, cause=refusal
        )
        raise Refusal(reason) from refusal


def apply(reviews: Sequence[Review], chosen: Mapping[Comparison, Sequence[Difference]]) -> Request:
    """One undo step for all the files, no two of which may hold the same character."""
    bundles = [review.bundle_taking(chosen) for review in reviews]
    parties = [taking(each, chosen[each]) for review in reviews for each in review.of_parties if chosen.get(each)]

    def change(scene: Scene) -> None:
        for party in parties:
            scene.put(party)
        for bundle in bundles:
            managing.bring_in(bundle, scene).change(scene)

    pictures = tuple(picture for bundle in bundles for picture in bundle.pictures.values())
    return Request(tr("Take in changes"), change, bundles[0].main.id, pictures=pictures)


def apply_all(review: Review) -> tuple[Request, list[str]]:
    """For where nobody can be asked. The file wins a clash, and each is named."""
    chosen = {each: each.differences for each in review.comparisons}
    clashes = [
        tr(
            "{name} · {what}: the library's “{ours}” gives way to “{theirs}”.",
            name=comparison.ours.title,
            what=each.label,
            ours=shorten(each.ours, _LONGEST_QUOTE, placeholder="…"),
            theirs=shorten(each.theirs, _LONGEST_QUOTE, placeholder="…"),
        )
        for comparison in review.comparisons
        for each in comparison.differences
        if each.clashes_since is not None
    ]
    return apply([review], chosen), clashes


def keep_both(reviews: Sequence[Review], scene: Scene) -> Request:
    requests = [managing.bring_in(review.returned.bundle, scene, keep_both=True) for review in reviews]

    def change(scene: Scene) -> None:
        for request in requests:
            request.change(scene)

    pictures = tuple(picture for request in requests for picture in request.pictures)
    return replace(requests[0], change=change, pictures=pictures)
