from gritdesk_rules.model.problems import Step
from gritdesk_ui.games.horror.build import class_step, gear_step, level_up_page
from gritdesk_ui.games.horror.drop_in import DROP_IN
from gritdesk_ui.games.horror.encounter import ENCOUNTER
from gritdesk_ui.games.horror.numbers import numbers_step
from gritdesk_ui.games.horror.odds import odds_page
from gritdesk_ui.games.horror.party import party_panel
from gritdesk_ui.games.horror.sheet import play_sheet
from gritdesk_ui.pages.game_parts import Pages

PAGES = Pages(
    steps={Step.WHO: class_step, Step.NUMBERS: numbers_step, Step.GEAR: gear_step},
    level_up=level_up_page,
    sheet=play_sheet,
    encounter=ENCOUNTER,
    odds=odds_page,
    party=party_panel,
    drop_in=DROP_IN,
)
