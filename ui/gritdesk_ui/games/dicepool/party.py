"""The dice pool's part of the Party tab."""

from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.model.documents import Party
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.games.dicepool.play.marks import exhaustion_pips
from gritdesk_ui.pages.game_parts import PartyPanel
from gritdesk_ui.pages.party.members import key_numbers
from gritdesk_ui.widgets.layout import column


def party_panel(bind: Binder[Party]) -> PartyPanel:
    return PartyPanel(None, _member)


def _member(bind: Binder[DicepoolCharacter]) -> Built:
    status = bind.label(lambda hero: bind.scene.game(hero).status(hero, bind.scene), "small", "muted")
    return column(exhaustion_pips(bind, 24), status, key_numbers(bind, 1), gap=2)
