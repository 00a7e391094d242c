"""The Odds tab: the charts of whichever game is chosen."""

from typing import Any

from PySide6.QtWidgets import QLayout

from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.pages.game_parts import PagesOf
from gritdesk_ui.widgets.inputs.controls import Segmented
from gritdesk_ui.widgets.layout import STRETCH, column, row


def odds_page(bind: Binder[Any], pages_of: PagesOf) -> QLayout:
    offered = bind.scene.games_of(bind.doc)
    games = Segmented([(game.name, game.id) for game in offered], look="tab", name=tr("Odds"))
    if members := bind.scene.members(bind.doc):
        games.set_value(members[0].game)
    bind.follow(games)
    body = bind.part(lambda _: games.value(), lambda part, game: pages_of(game).odds(part))
    return column(row(bind.shown(games, lambda _: len(offered) > 1), STRETCH), body, STRETCH)
