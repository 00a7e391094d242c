"""What the Party tab shows of this game: the passing of time, and each member's pools and scores."""

from functools import partial

from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat import rest
from gritdesk_rules.games.scores.combat.fighters import view_of
from gritdesk_rules.model.documents import Party
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.games.scores.trackers import pool_bars
from gritdesk_ui.pages.game_parts import PartyPanel
from gritdesk_ui.pages.party.members import for_all, key_numbers
from gritdesk_ui.widgets.layout import STRETCH, Surface, column, row
from gritdesk_ui.widgets.text import Label


def _member(bind: Binder[ScoresCharacter]) -> Built:
    return column(pool_bars(bind), key_numbers(bind, 2), gap=0)


def party_panel(bind: Binder[Party]) -> PartyPanel:
    steps = ((tr("An hour passes"), partial(rest.pass_hours, hours=1)), (tr("Next day"), rest.next_day))
    buttons = (
        for_all(bind, ScoresCharacter, text, action, lambda who, scene: not view_of(who, scene).is_dead)
        for text, action in steps
    )
    return PartyPanel(Surface(row(Label(tr("For all with HEA and GRT"), "small", "muted"), *buttons, STRETCH)), _member)
