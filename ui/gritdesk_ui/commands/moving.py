"""Moving a character into a party, or out of it, so that a party can serve as a folder."""

from functools import partial

from gritdesk.library import listing, managing
from gritdesk.library.session import Request
from gritdesk_rules.actions.party import add_member, leave_party
from gritdesk_rules.actions.perform import on
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.model.documents import Party
from gritdesk_rules.text.language import tr
from gritdesk_ui.commands.context import Context
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.inputs.finder import Finder, Found

_MOST_LISTED = 300  # a search finds the others
_NO_PARTY = ""


class _MoveDialog(Dialog):
    """Its values are a party's id, or a party that does not exist yet."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._finder: Finder[str | Party] = Finder(tr("Parties"), tr("Search parties, or name a new one"), self._search)
        title = tr("Move {name} to", name=listing.name_of(context.session.database, context.identity))
        super().__init__(context.parent, title, (self._finder, 1), answers=((tr("Move"), self._move),), height=420)
        self._finder.confirmed.connect(lambda: self._answer(self._move))
        self._finder.search_again()
        self._finder.setFocus()

    def _search(self, text: str) -> list[Found[str | Party]]:
        session = self._context.session
        present = session.store.party_id_of(self._context.identity)
        parties = listing.find_rows(session.database, text, kind=Party.kind, limit=_MOST_LISTED)
        found: list[Found[str | Party]] = [
            Found(each.name, each.summary, each.id) for each in parties if each.id != present
        ]
        name = text.strip() or tr("New party")
        found.append(Found(name, tr("A new party of this name"), Party(id=managing.new_id(), name=name)))
        if present and not text.strip():
            found.append(Found(tr("No party"), tr("On their own in the library"), _NO_PARTY))
        return found

    def _move(self) -> None:
        picked = self._finder.value()
        identity = self._context.identity

        def move(scene: Scene) -> None:
            if not picked:
                on(identity, leave_party)(scene)
            else:
                party = scene.put(picked).id if isinstance(picked, Party) else picked
                on(party, partial(add_member, identity=identity))(scene)

        self._context.desk.run_or_refuse(Request(tr("Move"), move, identity))


def ask_where_to_move(context: Context) -> None:
    _MoveDialog(context).open()
