from gritdesk_rules.model.problems import Step
from gritdesk_ui.games.scores.assign import numbers_step
from gritdesk_ui.games.scores.encounter import ENCOUNTER
from gritdesk_ui.games.scores.odds import odds_page
from gritdesk_ui.games.scores.options import editor_options
from gritdesk_ui.games.scores.origins import who_step
from gritdesk_ui.games.scores.party import party_panel
from gritdesk_ui.games.scores.play.sheet import play_sheet
from gritdesk_ui.games.scores.steps import abilities_step, gear_step, level_up_page
from gritdesk_ui.pages.game_parts import Pages

PAGES = Pages(
    steps={Step.WHO: who_step, Step.NUMBERS: numbers_step, Step.ABILITIES: abilities_step, Step.GEAR: gear_step},
    level_up=level_up_page,
    sheet=play_sheet,
    encounter=ENCOUNTER,
    odds=odds_page,
    party=party_panel,
    options=editor_options,
)
