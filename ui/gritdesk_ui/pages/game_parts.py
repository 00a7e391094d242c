"""The parts that a game hands to the pages that all games share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtWidgets import QWidget

from gritdesk_rules.actions.scene import Action, Scene
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.problems import Step
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.binding.spotlight import Spotlight
from gritdesk_ui.pages.builder.deck import StepPage
from gritdesk_ui.pages.builder.frame import Builder
from gritdesk_ui.pages.play.parts import SheetParts
from gritdesk_ui.pages.play.told import Told
from gritdesk_ui.widgets.form_dialog import Options

Page = StepPage


@dataclass(frozen=True)
class PartyPanel:
    top: Built  # above the members
    member: Page  # in the card of each member whom the game reaches
    before_name: Page = lambda bind: None  # in the heading of that card


@dataclass(frozen=True)
class DropInPages:
    """What a drop-in adds to a character of another game."""

    tab: str  # the title of its frame on the host's sheet
    switch: Page  # in Build, under the summary
    strip: Page  # on the host's sheet
    encounter: Page = lambda bind: None  # above any game's encounter, for the party; hides itself if nobody has it on


@dataclass(frozen=True)
class EncounterPages:
    turn: Callable[[Binder[Party], Spotlight], QWidget]  # what the one acting can do
    seat: Callable[[Binder[Party], Callable[[Party], Any]], Built]  # the trackers of the one picked
    setup: Callable[[Binder[Party]], Built] = lambda bind: None  # under the list of seats
    marks: Callable[[Party, Scene, Any], list[str]] = lambda party, scene, seat: []  # beside a seat's status
    round_name: Callable[[Party], str] = lambda party: ""  # in place of its number
    next_turn: Action[Party] | None = None  # in place of the encounter's own
    one_seat_panel: bool = False  # `seat` holds on to nothing of a seat, so it need not be built anew for each


@dataclass(frozen=True, kw_only=True)
class Pages:
    steps: Mapping[Step, Page]  # the game's own part of the builder
    step_titles: Mapping[Step, str] = field(default_factory=dict)  # where the usual ones would mislead
    level_up: Page | None = None  # the choices of the level that a draft of the character has just reached
    sheet: Callable[[Binder[Any], Told], SheetParts[Any]]
    encounter: EncounterPages
    odds: Page  # for a character or a party
    party: Callable[[Binder[Party]], PartyPanel]
    options: Callable[[Scene], Options] = lambda scene: {}  # what the editors of its content offer
    drop_in: DropInPages | None = None

    def build(self, bind: Binder[Any], drop_ins: Sequence[Page]) -> QWidget:
        return Builder(bind, self.steps, self.level_up, drop_ins, self.step_titles)


PagesOf = Callable[[str], Pages]  # by the id of a game
