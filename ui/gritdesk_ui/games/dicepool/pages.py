from gritdesk_rules.model.problems import Step
from gritdesk_ui.games.dicepool.builder.attributes import numbers_step
from gritdesk_ui.games.dicepool.builder.cards import gear_step, who_step
from gritdesk_ui.games.dicepool.builder.level_up import LevelUp
from gritdesk_ui.games.dicepool.builder.techniques import TechniquesStep
from gritdesk_ui.games.dicepool.encounter import ENCOUNTER
from gritdesk_ui.games.dicepool.odds import odds_page
from gritdesk_ui.games.dicepool.options import editor_options
from gritdesk_ui.games.dicepool.play import party_panel, play_page
from gritdesk_ui.pages.game_parts import Pages

PAGES = Pages(
    steps={Step.WHO: who_step, Step.NUMBERS: numbers_step, Step.ABILITIES: TechniquesStep, Step.GEAR: gear_step},
    level_up=LevelUp,
    play=play_page,
    encounter=ENCOUNTER,
    odds=odds_page,
    options=editor_options,
    party=party_panel,
)
