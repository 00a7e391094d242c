from gritdesk_rules.model.problems import Step
from gritdesk_ui.games.dicepool.builder.attributes import numbers_step
from gritdesk_ui.games.dicepool.builder.cards import gear_step, who_step
from gritdesk_ui.games.dicepool.builder.level_up import LevelUp
from gritdesk_ui.games.dicepool.builder.spells import abilities_step
from gritdesk_ui.games.dicepool.encounter import ENCOUNTER
from gritdesk_ui.games.dicepool.odds import odds_page
from gritdesk_ui.games.dicepool.options import editor_options
from gritdesk_ui.games.dicepool.party import party_panel
from gritdesk_ui.games.dicepool.play.sheet import play_sheet
from gritdesk_ui.pages.game_parts import Pages

PAGES = Pages(
    steps={Step.WHO: who_step, Step.NUMBERS: numbers_step, Step.ABILITIES: abilities_step, Step.GEAR: gear_step},
    level_up=LevelUp,
    sheet=play_sheet,
    encounter=ENCOUNTER,
    odds=odds_page,
    options=editor_options,
    party=party_panel,
)
