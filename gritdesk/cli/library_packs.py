"""`gritdesk library packs` and `gritdesk library use`."""

import argparse
import json
from pathlib import Path

from gritdesk.cli import library_session
from gritdesk.cli.messages import tell
from gritdesk.library import packs
from gritdesk.library.session import Session
from gritdesk_rules.content.entries import unknown_name
from gritdesk_rules.content.packs import all_entries
from gritdesk_rules.model.documents import Pack
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import term, tr
from gritdesk_rules.text.words import folded, listed


def declare(actions: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    to_list = actions.add_parser("packs", help=tr("the packs, and whom each is for"))
    to_list.add_argument("--json", action="store_true")
    to_list.set_defaults(act=_list)
    to_use = actions.add_parser("use", help=tr("choose a pack for characters or parties, or for everyone"))
    to_use.add_argument("pack", metavar="PACK", help=tr("its name"))
    to_use.add_argument("ids", nargs="*", metavar="ID", help=tr("an id or a name; with none, everyone"))
    to_use.add_argument("--stop", action="store_true", help=tr("take that choice back"))
    to_use.set_defaults(act=_use)


def _list(options: argparse.Namespace, library: Path) -> int:
    with library_session.opened(library) as session:
        if not options.json:
            _tell_users(session, packs.installed(session))
            return 0
        users = packs.choosers(session)
        found = [
            {
                "name": each.name,
                "everyone": each.enabled,
                "chosen_for": [user.id for user in users.get(folded(each.name), ())],
                "entries": len(all_entries(each, session.games)),
                "rules": len(each.house_rules),
            }
            for each in packs.installed(session)
        ]
    print(json.dumps(found, indent=2))
    return 0


def _tell_users(session: Session, shown: list[Pack]) -> None:
    users = packs.choosers(session)
    for pack in shown:
        if pack.enabled:
            tell(tr("{pack}: for everyone", pack=pack.title))
        elif names := [each.title for each in users.get(folded(pack.name), ())]:
            tell(tr("{pack}: for {names}", pack=pack.title, names=listed(names)))
        else:
            tell(tr("{pack}: for nobody", pack=pack.title))


def _use(options: argparse.Namespace, library: Path) -> int:
    with library_session.opened(library) as session:
        installed = packs.installed(session)
        if not (pack := next((each for each in installed if folded(each.name) == folded(options.pack)), None)):
            raise unknown_name(term("pack"), options.pack, [each.name for each in installed])
        if identities := [library_session.wanted(session.store, each).id for each in options.ids]:
            session.run(packs.choose(pack, identities, not options.stop))
        else:
            session.run(packs.switch(pack, not options.stop))
        if not session.database.retry():
            session.database.unstored.clear()
            raise Refusal(tr("Nothing was changed, because {cause}.", cause=session.database.trouble))
        _tell_users(session, [session.scene().latest(pack)])
    return 0
