"""The Play tab: exhaustion, approaches and gear on the left, rolls and belongings on the right."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.drop_in import drop_in_of
from gritdesk_rules.games.dicepool import stats
from gritdesk_rules.games.dicepool.attributes import pool_text, shown_pair
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.combat import play
from gritdesk_rules.games.dicepool.combat.play import REST_NAMES, Rest
from gritdesk_rules.games.dicepool.content import Technique
from gritdesk_rules.games.dicepool.wording import style_of
from gritdesk_rules.model.documents import Party
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import listed
from gritdesk_ui import theme
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.games.dicepool.gear import gear_card
from gritdesk_ui.games.dicepool.pool_painting import draw_pool, pool_width
from gritdesk_ui.games.dicepool.rolls import Rolls
from gritdesk_ui.pages.game_parts import PartyPanel
from gritdesk_ui.pages.party.members import for_all, key_numbers
from gritdesk_ui.pages.play.belongings import belongings
from gritdesk_ui.widgets.accessibility.tab_order import as_group
from gritdesk_ui.widgets.columns import TwoColumns
from gritdesk_ui.widgets.inputs.controls import Stepper
from gritdesk_ui.widgets.layout import STRETCH, Surface, card, column, grid, holder, row
from gritdesk_ui.widgets.text import RIGHT, Label, Paragraph, draw_text, text_width
from gritdesk_ui.widgets.trackers.buttons import Box, State, Target, draw_frame
from gritdesk_ui.widgets.usual import Usual, usual


def play_page(bind: Binder[DicepoolCharacter]) -> QLayout:
    rolls = Rolls(bind)
    left = [_Exhaustion(bind).card, _Approaches(bind).card, gear_card(bind), _primer(bind)]
    # A drop-in's track takes the room of the attributes, which the check's own lists show too.
    attributes = bind.shown(holder(column(rolls.attributes)), lambda hero: not drop_in_of(hero, bind.scene))
    return column(attributes, (TwoColumns(left, [rolls.card, (belongings(bind), 100)]), 1), gap=4)


def _primer(bind: Binder[DicepoolCharacter]) -> QWidget:
    """For beginners, whose few approaches leave room for it."""
    text = tr(
        "Both sides roll, and whoever scores more lands the hit, even the defender. Weapon and armor make it "
        "harder or softer. A hit of 1 earns a token. A harder one deals exhaustion, and each point of that "
        "takes a die away."
    )

    def is_wanted(hero: DicepoolCharacter) -> bool:
        return hero.level < 2 and len(stats.approaches(hero, bind.rules)) <= 3 and not drop_in_of(hero, bind.scene)

    return bind.shown(card(tr("How a fight goes"), Paragraph(text), gap=2), is_wanted)


def party_panel(bind: Binder[Party]) -> PartyPanel:
    rests = (
        usual(
            Usual.REST,
            for_all(
                bind, DicepoolCharacter, name, partial(play.recover, rest=rest), partial(play.gains_from, rest=rest)
            ),
        )
        for rest, name in REST_NAMES.items()
    )
    return PartyPanel(Surface(row(Label(tr("For all with exhaustion"), "small", "muted"), *rests, STRETCH)), _member)


def _member(bind: Binder[DicepoolCharacter]) -> Built:
    status = bind.label(lambda hero: bind.scene.game(hero).status(hero, bind.scene), "small", "muted")
    return column(exhaustion_pips(bind, 24), status, key_numbers(bind, 1), gap=2)


def exhaustion_pips(bind: Binder[DicepoolCharacter], size: int = 32, is_usual: bool = False) -> QWidget:
    return bind.part(lambda hero: stats.best_pool(hero, bind.rules).value, partial(_pips, size, is_usual))


def _pips(size: int, is_usual: bool, bind: Binder[DicepoolCharacter], count: int) -> QWidget:
    boxes = [_pip(bind, number, size) for number in range(1, count + 1)]
    pips = holder(row(grid(boxes, 7, gap=1, even=False), STRETCH))
    if is_usual and boxes:  # the shortcut goes to the first empty box, since pressing a marked one would heal
        bind.watch(lambda hero: boxes[min(hero.exhaustion, count - 1)], pips.setFocusProxy)
        usual(Usual.TAKE_DAMAGE, pips)
    return pips


def _pip(bind: Binder[DicepoolCharacter], number: int, size: int) -> QWidget:
    box = Box(tr("Exhaustion {number}", number=number), text=str(number), size=size)
    bind.painted(box, lambda hero: stats.exhaustion_of(hero, bind.rules) >= number)
    return bind.on_click(box, tr("Set exhaustion"), partial(play.mark_exhaustion, box=number))


class _Exhaustion:
    def __init__(self, bind: Binder[DicepoolCharacter]) -> None:
        self._bind = bind
        self._cost = Stepper(tr("Cost"), 1, 1, 20)
        status = bind.tip(bind.label(self._status, "bold", align=RIGHT), self._working)
        bind.watch(lambda hero: "bad" if stats.is_unconscious(hero, bind.rules) else "muted", status.set_tone)
        push = bind.button(
            tr("Push"), self._push, tip=tr("Pay exhaustion for a physical feat: 1 minor, 2 moderate, 3 or more major.")
        )
        cast = bind.button(tr("Cast"), partial(self._push, spell=True), tip=tr("A spell costs exhaustion too."))
        price = Label(tr("cost"), "small", "muted")
        self.card = card(
            tr("Exhaustion"),
            row(exhaustion_pips(bind, is_usual=True), (status, 1)),
            as_group(holder(row(*map(self._rest, Rest), gap=4))),
            beside=[STRETCH, push, bind.shown(cast, lambda hero: hero.setting), price, self._cost],
            gap=3,
        )

    def _status(self, hero: DicepoolCharacter) -> str:
        if stats.is_unconscious(hero, self._bind.rules):
            return tr("Unconscious")
        return tr("Out at {limit}", limit=stats.best_pool(hero, self._bind.rules).value)

    def _working(self, hero: DicepoolCharacter) -> str:
        return tr(
            "Unconscious at the best max pool: {working}", working=stats.best_pool(hero, self._bind.rules).working
        )

    def _push(self, hero: DicepoolCharacter, scene: Scene, spell: bool = False) -> DicepoolCharacter:
        return play.push(hero, scene, self._cost.value(), spell)

    def _rest(self, rest: Rest) -> QWidget:
        bind = self._bind
        control = bind.button(
            REST_NAMES[rest], partial(play.recover, rest=rest), tip=lambda h: play.recovery(h, bind.rules, rest).working
        )
        return usual(Usual.REST, control)


@dataclass(frozen=True)
class _ApproachLook:
    pair: str = ""
    note: str = ""
    dice: int = 0
    most: int = 0
    chosen: bool = False


class _ApproachButton(Target[_ApproachLook]):
    def __init__(self, pair: str) -> None:
        super().__init__(tr("Approach {pair}", pair=shown_pair(pair)), _ApproachLook(), 120, 23, wide=True)

    def state(self) -> State:
        dice = tr("{dice} of {most} dice", dice=self.look.dice, most=self.look.most)
        return State(f"{dice}, {self.look.note}", self.look.chosen, one_of_several=True)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        look = self.look
        text = area.adjusted(8, 0, -8, 0)
        draw_frame(painter, area, look.chosen)
        draw_text(painter, text, pool_text(look.dice), "bold", "text" if look.dice else "bad", RIGHT)
        text.setRight(text.right() - theme.px(30) - pool_width(look.most, 11))
        ink = theme.colour("accent" if look.chosen else "edge")
        draw_pool(painter, text.translated(text.width(), 0), look.dice, look.most, ink, 11)
        style: theme.Style = "bold" if look.chosen else "body"
        draw_text(painter, text, look.pair, style, "accent" if look.chosen else "text" if look.dice else "muted")
        text.setLeft(text.left() + text_width(look.pair, style) + 6)
        if text.width() > theme.px(28):
            draw_text(painter, text.adjusted(0, 0, -4, 0), look.note, "small", "muted")


class _Approaches:
    def __init__(self, bind: Binder[DicepoolCharacter]) -> None:
        self._bind = bind
        self._usable = bind.once(lambda hero: {each.pair: each for each in stats.approaches(hero, bind.rules)})
        self._current = bind.once(lambda hero: stats.current_approach(hero, bind.rules))
        self.card = card(
            tr("Approach"),
            bind.part(lambda hero: tuple(self._usable(hero)), self._lines),
            bind.part(lambda hero: self._current(hero).techniques, self._technique_choice),
            beside=[Label(tr("the pair that you fight with"), "small", "muted", fill=True, align=RIGHT)],
            gap=3,
        )

    def _lines(self, part: Binder[DicepoolCharacter], pairs: tuple[str, ...]) -> QLayout:
        return column(*(self._line(part, pair) for pair in pairs), gap=1)

    def _line(self, part: Binder[DicepoolCharacter], pair: str) -> QWidget:
        control = part.painted(_ApproachButton(pair), partial(self._look, pair))
        part.tip(control, lambda hero: f"{self._usable(hero)[pair].effective.working}\n{control.look.note}".strip())
        return part.on_click(control, tr("Switch approach"), partial(play.switch_approach, pair=pair))

    def _look(self, pair: str, hero: DicepoolCharacter) -> _ApproachLook:
        approach = self._usable(hero)[pair]
        note = listed(f"{each.shown_name} {rank}" for each, rank in approach.techniques)
        if not note and approach.tier > 1:
            note = approach.unlocked_by
        elif not note and (style := style_of(self._bind.scene, pair)):
            note = style.shown_name
        chosen = pair == self._current(hero).pair
        return _ApproachLook(shown_pair(pair), note, approach.effective.value, approach.pool.value, chosen)

    def _technique_choice(self, part: Binder[DicepoolCharacter], covering: tuple[tuple[Technique, int], ...]) -> Built:
        if len(covering) < 2:
            return None
        options = [(each.shown_name, each.name) for each, _ in covering]
        select = fields.choice(part, tr("Technique in use"), options, self._in_use, fields.assign("technique"))
        return row(Label(tr("One technique a roll"), "small", "muted"), (select, 1))

    def _in_use(self, hero: DicepoolCharacter) -> str:
        technique = stats.technique_in_use(hero, self._current(hero))
        return technique[0].name if technique else ""
