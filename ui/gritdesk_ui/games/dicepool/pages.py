from gritdesk_ui.games import Pages
from gritdesk_ui.games.dicepool.build import build_page
from gritdesk_ui.games.dicepool.play import member_panel, play_page

PAGES = Pages(build=build_page, play=play_page, odds=lambda bind: None, member=member_panel)
