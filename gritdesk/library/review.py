"""The one path of every import: files are set beside the library, for the user to choose what to take."""

from collections.abc import Collection
from pathlib import Path
from typing import cast

from gritdesk.files.archive import Archive, read_archive
from gritdesk.files.bundle import Bundle
from gritdesk.files.disk import about
from gritdesk.files.pack_file import bundled_packs
from gritdesk.files.returned import Returned
from gritdesk.files.share_code import SharedRow
from gritdesk.library import managing, moves, past
from gritdesk.library.arrivals import Arrival, Version
from gritdesk.library.importing import Import, ReviewedFile, StoredVersions
from gritdesk.library.session import Request, Session
from gritdesk_rules.actions import abilities, gear
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.compare.merge import Comparison, Difference
from gritdesk_rules.compare.origin import Verdict
from gritdesk_rules.content.pack_entries import OWN_PACK
from gritdesk_rules.content.packs import changes_between
from gritdesk_rules.model.documents import Character, Pack, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import Item
from gritdesk_rules.text.language import tr


class Review:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._stored = StoredVersions(session)
        self.files: list[ReviewedFile] = []
        self._expected: dict[str, Version] = {}  # with the sure changes of the files so far

    def add(self, returned: Returned) -> ReviewedFile:
        """Refused if it holds something whose id the library has given to another kind."""
        scene = self._session.scene()
        for arrival in self.files[-1].arrivals if self.files else ():
            sure = arrival.that_can_stand(each for each in arrival.differences if each.verdict == Verdict.NEWER)
            self._expected[arrival.document.id] = arrival.merged(arrival.ours, sure)
        bundle = returned.bundle
        arrivals = []
        for document in (*bundle.documents, *bundle.packs):
            ours = self._expected.get(document.id) or self._stored.version(document.id, scene)
            arrivals.append(Arrival(returned, document, ours, scene))
        moves.hold_back_broken_moves(arrivals)
        pools = [Comparison(scene.latest(then), now, scene, then) for then, now in returned.parties]
        file = ReviewedFile(returned, arrivals, pools)
        if isinstance(bundle, Archive):
            file.new_steps = past.count_new_steps(self._session.database, bundle.steps)
        self.files.append(file)
        return file

    def request(self, chosen: Collection[Difference]) -> Request:
        return Import(self._stored, self.files, set(chosen), {}).request()

    def keeping_both(self) -> Request:
        """Whatever differs comes in as a copy, and the library's stays as it is."""
        copied = {file: _to_copy(file) for file in self.files}
        own_content = (each for file in self.files for each in file.arrivals if each.document.id == OWN_PACK.id)
        chosen = {each for arrival in own_content for each in arrival.differences if _only_adds(each)}
        return Import(self._stored, self.files, chosen, copied).request()


def open_archive(path: Path) -> Returned:
    archive = read_archive(path)
    with about(path):
        past.check_versions(archive)
    return Returned(path.name, archive)


def row_offered(shared: SharedRow, receiver: Character, scene: Scene, source: str) -> Returned:
    """As a file of the receiver in which only that row is new."""
    row = shared.row
    if isinstance(row, Item):
        after = gear.add_item(receiver, scene, row)
    elif shared.game == receiver.game and row.entry:
        after = abilities.grant(receiver, scene, row.entry)
    else:
        game = scene.games[shared.game].name
        raise Refusal(tr("{power} is for characters of {game}.", power=row.shown_name, game=game))
    if after == receiver:
        raise Refusal(tr("{name} has {power} already.", name=receiver.title, power=row.shown_name))
    return Returned(source, Bundle((after,)), exported=Bundle((receiver,)))


def pack_beside_the_installed(session: Session, pack: Pack) -> Pack:
    """A new version of an installed pack as a copy that is switched off. Any other as it is."""
    old = session.store.find(pack.id)
    if not isinstance(old, Pack) or old.binned or not any(changes_between(old, pack, session.games)):
        return pack
    return cast(Pack, managing.named_as_a_copy(pack)).but(id=managing.new_id(), enabled=False)


def as_a_copy(session: Session, returned: Returned) -> Request:
    """For a file that cannot be compared with the library."""
    scene = session.scene()
    documents = (*returned.bundle.documents, *returned.bundle.packs)
    file = ReviewedFile(returned, [Arrival(returned, each, None, scene) for each in documents], [])
    return Import(
        StoredVersions(session), [file], set(), {file: {each.id for each in documents if scene.find(each.id)}}
    ).request()


def _only_adds(difference: Difference) -> bool:
    return difference.adds and difference.is_safe


def _to_copy(file: ReviewedFile) -> set[str]:
    """A party's copy needs members of its own. Every library has its own content, so new entries join it."""
    found = set()
    for arrival in file.arrivals:
        document = arrival.document
        if document.id == OWN_PACK.id:
            differs = not all(map(_only_adds, arrival.differences))
        else:
            differs = document.id not in bundled_packs() and bool(arrival.differences or arrival.is_older)
        if differs:
            found.add(document.id)
            found.update(document.members if isinstance(document, Party) else ())
    characters = {each.id for each in file.returned.bundle.documents}
    if found & characters and not file.is_archive:
        found |= characters
    return found
