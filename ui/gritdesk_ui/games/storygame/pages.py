from gritdesk_rules.model.problems import Step
from gritdesk_rules.text.language import tr
from gritdesk_ui.games.storygame.build import class_step, editor_options, gear_step, level_up_page, talents_step
from gritdesk_ui.games.storygame.controls import member_panel
from gritdesk_ui.games.storygame.encounter import ENCOUNTER
from gritdesk_ui.games.storygame.numbers import numbers_step
from gritdesk_ui.games.storygame.odds import odds_page
from gritdesk_ui.games.storygame.play import play_sheet
from gritdesk_ui.pages.game_parts import Pages, PartyPanel

PAGES = Pages(
    steps={Step.WHO: class_step, Step.NUMBERS: numbers_step, Step.ABILITIES: talents_step, Step.GEAR: gear_step},
    step_titles={Step.NUMBERS: tr("Ability scores"), Step.ABILITIES: tr("Talents")},
    level_up=level_up_page,
    sheet=play_sheet,
    encounter=ENCOUNTER,
    odds=odds_page,
    party=lambda bind: PartyPanel(None, member_panel),
    options=editor_options,
)
