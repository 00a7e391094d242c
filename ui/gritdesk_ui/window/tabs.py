"""Which tabs each kind of document has. Here the shared pages are handed the games' parts."""

from collections.abc import Callable
from typing import Any, NamedTuple

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.drop_in import drop_in_lent_by
from gritdesk_rules.combat.referee import running_encounter
from gritdesk_rules.model.documents import Character, Document, Party
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.games import pages_of
from gritdesk_ui.pages.game_parts import DropInPages
from gritdesk_ui.pages.play.parts import Marked
from gritdesk_ui.pages.tab import Tab


class TabPage(NamedTuple):
    label: str
    build: Callable[[Binder[Any]], Built]
    needs: int = 0  # the width below which the log folds away for it
    is_sheet: bool = False  # it fills the window from edge to edge, and shows the last dice itself


_ALL_THE_WIDTH = 10_000
_THREE_COLUMNS = 960


def tabs_of(document: Document) -> dict[Tab, TabPage]:
    if isinstance(document, Character):
        own = {
            Tab.BUILD: TabPage(tr("Build"), _build_page, _ALL_THE_WIDTH),
            Tab.PLAY: TabPage(tr("Play"), _play_page, _THREE_COLUMNS, is_sheet=True),
        }
    else:
        own = {
            Tab.PARTY: TabPage(tr("Party"), _party_page),
            Tab.PREPARE: TabPage(tr("Prepare"), _prepare_page, _ALL_THE_WIDTH),
            Tab.ENCOUNTER: TabPage(tr("Encounter"), _encounter_page),
        }
    return own | {
        Tab.JOURNAL: TabPage(tr("Journal"), _journal_page, _ALL_THE_WIDTH),
        Tab.PRINT: TabPage(tr("Print"), _print_page, _ALL_THE_WIDTH),
        Tab.ODDS: TabPage(tr("Odds"), _odds_page),
        Tab.RULES: TabPage(tr("House rules"), _rules_page),
    }


def first_tab(document: Document, scene: Scene) -> Tab:
    if isinstance(document, Character) and any(each.counts for each in scene.problems(document)):
        return Tab.BUILD
    return table_tab(document, scene)


def table_tab(document: Document, scene: Scene) -> Tab:
    """The one that is used in play."""
    if not isinstance(document, Party):
        return Tab.PLAY
    return Tab.ENCOUNTER if running_encounter(document, scene) else Tab.PARTY


def drop_ins_on(document: Document, scene: Scene) -> list[DropInPages]:
    return _drop_ins(document, scene, only_on=True)


def _drop_ins(document: Document, scene: Scene, only_on: bool) -> list[DropInPages]:
    if not isinstance(document, Character):
        return []
    games = scene.games_of(document) if only_on else scene.games.values()
    others = (game for game in games if drop_in_lent_by(game) and game.id != document.game)
    return [pages for game in others if (pages := pages_of(game.id).drop_in)]


# Each page is imported when it is first shown, so that opening a character waits for one alone.


def _build_page(bind: Binder[Any]) -> Built:
    switches = [each.switch for each in _drop_ins(bind.doc, bind.scene, only_on=False)]
    return pages_of(bind.doc.game).build(bind, switches)


def _play_page(bind: Binder[Any]) -> Built:
    from gritdesk_ui.pages.play.page import PlaySheet

    pages = pages_of(bind.doc.game)
    drop_ins = [Marked(each.tab, each.strip(bind)) for each in drop_ins_on(bind.doc, bind.scene)]
    return PlaySheet(bind, pages.sheet, drop_ins, lambda: pages.options(bind.scene))


def _party_page(bind: Binder[Party]) -> Built:
    from gritdesk_ui.pages.party.page import party_page

    return party_page(bind, pages_of)


def _prepare_page(bind: Binder[Party]) -> Built:
    from gritdesk_ui.pages.prepare.page import PreparePage

    return PreparePage(bind, pages_of)


def _encounter_page(bind: Binder[Party]) -> Built:
    from gritdesk_ui.pages.encounter.page import encounter_page

    return encounter_page(bind, pages_of)


def _odds_page(bind: Binder[Any]) -> Built:
    from gritdesk_ui.pages.odds import odds_page

    return odds_page(bind, pages_of)


def _journal_page(bind: Binder[Any]) -> Built:
    from gritdesk_ui.pages.notes import journal_tab

    return journal_tab(bind)


def _rules_page(bind: Binder[Any]) -> Built:
    from gritdesk_ui.pages.rules import RulesPage

    return RulesPage(bind)


def _print_page(bind: Binder[Any]) -> Built:
    from gritdesk_ui.pages.printing import print_page

    return print_page(bind)
