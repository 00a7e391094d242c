"""The dialog that starts a character: a game, then an archetype or an empty sheet."""

from functools import partial
from random import Random
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLayout, QWidget

from gritdesk import preferences
from gritdesk.library import managing
from gritdesk.library.session import Request
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.build.archetypes import Archetype, Kit, generate
from gritdesk_rules.build.levels import shifts
from gritdesk_rules.content.chosen_packs import with_chosen
from gritdesk_rules.content.entries import RULEBOOK, STARTER, named
from gritdesk_rules.content.packs import reworked_games
from gritdesk_rules.games.interface import Game
from gritdesk_rules.model.documents import Character, Pack
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui import theme
from gritdesk_ui.commands.context import Context
from gritdesk_ui.pages.tab import Tab
from gritdesk_ui.widgets.cards.game_card import GameCard
from gritdesk_ui.widgets.cards.grid import CardGrid
from gritdesk_ui.widgets.cards.painting import Card
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.figures import Figures
from gritdesk_ui.widgets.inputs.controls import Stepper, button, line_edit
from gritdesk_ui.widgets.layout import GAP, STRETCH, Surface, column, holder, row, scrolling
from gritdesk_ui.widgets.text import Label, Paragraph

_GAME_CARD_WIDTH = 196
_LONGEST = 300  # characters of a paragraph of the preview


class _Preview(QWidget):
    """The character as they would be made."""

    def __init__(self) -> None:
        super().__init__()
        self.name = line_edit(tr("Character name"), placeholder=tr("Type a name"))
        self.name.setFont(theme.font("heading"))
        self.level = Stepper(tr("Starting level"))
        self.again = button(tr("Roll again"), tip=tr("Another character of the same archetype."))
        self._summary = Label("", "bold", fill=True)
        self._story = Paragraph(style="body", tone="text")
        self._carries = Paragraph()
        self._figures = Figures(tr("Preview"), "", across=2)
        controls = row(Label(tr("Level"), "bold"), self.level, STRETCH, self.again)
        self.setLayout(
            column(Surface(column(self.name, controls, self._summary, self._story, (self._figures, 1), self._carries)))
        )
        self.setFixedWidth(theme.px(330))

    def show_character(self, character: Character, scene: Scene) -> None:
        game = scene.game(character)
        numbers = tuple(game.build_numbers(character, scene))
        things = ", ".join(shown(each.name) for each in character.inventory)
        self._summary.setText(game.summary(character))
        self._story.setText(" ".join(map(shown, (character.appearance, character.background))).strip()[:_LONGEST])
        self._carries.setText(tr("Carries: {things}", things=things[:_LONGEST]) if things else "")
        self._figures.set_lines(shifts(numbers, numbers))


class _Start(NamedTuple):
    """A game, as its book has it or as a pack reworks it."""

    game: Game[Any]
    pack: Pack | None = None

    @property
    def key(self) -> str:
        return f"{self.game.id} {self.pack.id}" if self.pack else self.game.id

    def card(self) -> GameCard:
        if not self.pack:
            return GameCard(self.game.id, self.game.name, self.game.pitch)
        pitch = tr("{game}, with the rules of this pack.", game=self.game.name)
        card = GameCard(self.game.id, self.pack.title, pitch)
        card.setAccessibleDescription(pitch)
        return card


def _starts(scene: Scene) -> list[_Start]:
    starts = [_Start(game) for game in scene.games.values()]
    for pack in scene.installed_packs():
        starts += (_Start(scene.games[each], pack) for each in reworked_games(pack, scene.games))
    return starts


class NewCharacter(Dialog):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._starts = {each.key: each for each in _starts(context.session.scene())}
        self._start = self._starts.get(preferences.read("game")) or next(iter(self._starts.values()))
        self._archetype: Archetype | None = None
        self._seed = 0.0
        self._typed_name = ""
        self._game_cards = {key: start.card() for key, start in self._starts.items()}
        self._archetypes = CardGrid(tr("Archetypes"), self._game.id)
        self._preview = _Preview()
        lead = Paragraph(tr("Pick an archetype: a finished character whom you can change later."), "body", "text")
        choices = row((column(lead, (self._archetypes, 1), gap=4), 1), self._preview, gap=GAP)
        super().__init__(
            context.parent.window(),
            tr("New character"),
            self._row_of_games(),
            (choices, 1),
            answers=((tr("Start empty"), self._start_empty), (tr("Create"), self._create)),
            width=1080,
            height=670,
        )
        for key, card in self._game_cards.items():
            card.clicked.connect(partial(self._choose_game, key))
        self._archetypes.picked.connect(self._choose_archetype)
        self._preview.again.clicked.connect(self._roll_again)
        self._preview.level.edited.connect(self._show_preview)
        self._preview.name.textEdited.connect(self._keep_name)
        self._choose_game(self._start.key)

    @property
    def _game(self) -> Game[Any]:
        return self._start.game

    def _row_of_games(self) -> QLayout | QWidget:
        """With the cards of packs it may scroll sideways."""
        cards = row(*self._game_cards.values(), gap=GAP)
        if not any(each.pack for each in self._starts.values()):
            return cards
        for card in self._game_cards.values():
            card.setMinimumWidth(theme.px(_GAME_CARD_WIDTH))
        area = scrolling(holder(cards))
        QTimer.singleShot(0, area, lambda: area.ensureWidgetVisible(self._game_cards[self._start.key]))
        area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        area.setFixedHeight(cards.sizeHint().height() + area.horizontalScrollBar().sizeHint().height())
        return area

    def _scene(self) -> Scene:
        scene = self._context.session.scene()
        scene.subject = self._start.pack
        return scene

    def _offered(self) -> tuple[Archetype, ...]:
        """Those of the pack that reworks the game come first."""
        own = self._start.pack.name if self._start.pack else None
        return tuple(sorted(self._game.offered(Archetype, self._scene()), key=lambda each: each.pack != own))

    def _choose_game(self, identity: str) -> None:
        self._start = self._starts[identity]
        for key, card in self._game_cards.items():
            card.set_look(key == identity)
        self._game_cards[identity].setFocus()
        self._archetypes.game = self._game.id
        self._preview.level.set_range(self._game.levels[0], self._game.levels[-1])
        self._preview.level.set_value(self._game.levels[0])
        self._choose_archetype(next((each.name for each in self._offered()), ""))

    def _choose_archetype(self, name: str) -> None:
        offered = self._offered()
        self._archetype = named(offered, name)
        kits = self._game.offered(Kit, self._scene())
        self._archetypes.set_cards([_card(each, named(kits, each.kit), each is self._archetype) for each in offered])
        self._roll_again()

    def _roll_again(self) -> None:
        self._seed = self._context.session.random.random()
        self._show_preview()

    def _keep_name(self, text: str) -> None:
        self._typed_name = text.strip()

    def _blank(self) -> Character:
        blank: Character = self._game.create(managing.new_id(), self._typed_name, self._preview.level.value())
        return with_chosen(blank, [self._start.pack.name]) if self._start.pack else blank

    def _generate(self, blank: Character, scene: Scene) -> Character:
        scene.subject = blank
        return scene.put(generate(blank, scene, Random(self._seed), self._archetype))

    def _show_preview(self, *_: object) -> None:
        scene = self._context.session.scene()
        try:
            character = self._generate(self._blank(), scene)
        except Refusal as refusal:
            self.refuse(str(refusal))
            return
        self.reason.setText("")
        self._preview.name.setText(character.name)
        self._preview.show_character(character, scene)

    def _create(self) -> None:
        blank = self._blank()
        self._finish(Request(tr("New character"), partial(self._generate, blank), blank.id), Tab.PLAY)

    def _start_empty(self) -> None:
        self._finish(managing.add(tr("New character"), self._blank()), Tab.BUILD)

    def _finish(self, request: Request, tab: Tab) -> None:
        preferences.write("game", self._start.key)
        self._context.create(request, tab)


def _card(archetype: Archetype, kit: Kit | None, chosen: bool) -> Card:
    arms = kit.arms[:2] if kit else ()
    strength = tr("Good at: {things}", things=shown(archetype.good_at)) if archetype.good_at else ""
    source = "" if archetype.pack in (RULEBOOK, STARTER) else archetype.pack
    return Card(archetype.name, archetype.shown_name, arms, archetype.shown_description, chosen, source, motto=strength)


def new_character(context: Context) -> None:
    NewCharacter(context).open()
