"""What is marked in play: exhaustion, the dice of weapon and armor, and tokens."""

from functools import partial

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.dicepool import gear, stats, tables
from gritdesk_rules.games.dicepool.character import DicepoolCharacter, Stranger
from gritdesk_rules.games.dicepool.combat import facing, play
from gritdesk_rules.games.dicepool.combat.tokens import token_key, token_name
from gritdesk_rules.games.dicepool.content import GEAR_KINDS
from gritdesk_rules.games.dicepool.ranks import known_techniques
from gritdesk_rules.games.dicepool.wording import KIND_NAMES
from gritdesk_rules.model.rows import row_with
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import listed
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.binding.pickers import with_menu
from gritdesk_ui.games.dicepool.options import DICE_OR_NONE
from gritdesk_ui.pages.play.told import Told
from gritdesk_ui.widgets.flow import Flow
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import STRETCH, column, grid, holder, row
from gritdesk_ui.widgets.text import Label
from gritdesk_ui.widgets.trackers.buttons import Box, DieButton, DieLook
from gritdesk_ui.widgets.usual import Usual, usual

_MORE = {"weapon": tr("Weapon: wear and repair"), "armor": tr("Armor: wear and repair")}
_THEIRS = {"weapon": tr("Their weapon"), "armor": tr("Their armor")}


def exhaustion_pips(bind: Binder[DicepoolCharacter], size: int, is_usual: bool = False) -> QWidget:
    return bind.part(lambda hero: stats.best_pool(hero, bind.rules).value, partial(_pips, size, is_usual))


def _pips(size: int, is_usual: bool, bind: Binder[DicepoolCharacter], count: int) -> QWidget:
    boxes = [_pip(bind, number, size) for number in range(1, count + 1)]
    pips = holder(row(grid(boxes, 7, gap=1, even=False), STRETCH))
    if is_usual and boxes:  # the shortcut goes to the first empty box, since pressing a marked one would heal
        bind.watch(lambda hero: boxes[min(stats.exhaustion_of(hero, bind.rules), count - 1)], pips.setFocusProxy)
        usual(Usual.TAKE_DAMAGE, pips)
    return pips


def _pip(bind: Binder[DicepoolCharacter], number: int, size: int) -> QWidget:
    box = Box(tr("Exhaustion {number}", number=number), text=str(number), size=size)
    bind.painted(box, lambda hero: stats.exhaustion_of(hero, bind.rules) >= number)
    return bind.on_click(box, tr("Set exhaustion"), partial(play.mark_exhaustion, box=number))


def exhaustion_status(bind: Binder[DicepoolCharacter]) -> QWidget:
    def text(hero: DicepoolCharacter) -> str:
        if stats.is_unconscious(hero, bind.rules):
            return tr("Unconscious")
        return tr("Out at {limit}", limit=stats.best_pool(hero, bind.rules).value)

    def working(hero: DicepoolCharacter) -> str:
        limit = tr("Unconscious at the best max pool: {working}", working=stats.best_pool(hero, bind.rules).working)
        return f"{tr('Each one takes a die from every pool.')}\n{limit}"

    status = bind.tip(bind.label(text, "bold", fill=False), working)
    bind.watch(lambda hero: "bad" if stats.is_unconscious(hero, bind.rules) else "muted", status.set_tone)
    return status


def wear_ladders(bind: Binder[DicepoolCharacter]) -> QLayout:
    def in_use(kind: str, hero: DicepoolCharacter) -> str:
        return item.id if (item := hero.in_use(kind)) else ""

    return column(*(bind.part(partial(in_use, kind), partial(_ladder, kind)) for kind in GEAR_KINDS), gap=1)


def _ladder(kind: str, bind: Binder[DicepoolCharacter], identity: str) -> Built:
    if not identity:
        return Label(tr("No weapon in use") if kind == "weapon" else tr("No armor in use"), "small", "muted")

    def fill(menu: QMenu) -> None:
        moves = ((tr("Roll for wear"), gear.wear), (tr("Repair"), gear.repair))
        bind.menu_items(menu, [(text, partial(action, identity=identity)) for text, action in moves])

    more = with_menu(button("…", look="quiet", name=_MORE[kind]), fill)
    bind.tip(more, lambda hero: gear.wear_text(hero.die_of(kind), bind.rules))
    dice = (_die(bind, kind, identity, size) for size in tables.CHAIN)
    return row((Label(KIND_NAMES[kind], "small", "muted", fill=True), 1), *dice, more, gap=0)


def _die(bind: Binder[DicepoolCharacter], kind: str, identity: str, size: int) -> QWidget:
    def look(hero: DicepoolCharacter) -> DieLook:
        item = row_with(hero.inventory, identity)
        if size == item.die:
            return DieLook(size, "current")
        return DieLook(size, "absent" if size > item.full_die else "spent" if size > item.die else "plain")

    name = f"{KIND_NAMES[kind]} {gear.die_name(size)}"
    control = bind.painted(DieButton(name, size, 31), look)
    return bind.on_click(control, name, partial(gear.set_die, identity=identity, size=size))


def advantage(bind: Binder[DicepoolCharacter], told: Told) -> tuple[QLayout, QWidget]:
    """The tokens, and for the title's line the name of whom they are held against."""

    def is_stranger(hero: DicepoolCharacter) -> bool:
        return not (told.opponent and hero.foe.pool)

    name = fields.checked_text(
        bind, tr("Against"), lambda hero: shown(hero.stranger.name), facing.turn_to, tr("Against whom?")
    )
    name.setProperty("look", "tight")
    bind.tip(name, lambda _: tr("Only needed with several opponents: tokens, weapon and armor are kept for each name."))
    switches = Flow(
        [_token(bind, told, tr("My token"), True), _token(bind, told, tr("Their token"), False), _feinted(bind)]
    )
    dice = holder(row(*(part for kind in GEAR_KINDS for part in _their_die(bind, kind)), gap=4))
    bind.shown(dice, lambda hero: is_stranger(hero) and hero.stranger != Stranger(name=hero.stranger.name))
    others = bind.paragraph(partial(_other_tokens, bind, told))
    return column(switches, _insurance(bind), dice, others, gap=2), bind.shown(name, is_stranger)


def _token(bind: Binder[DicepoolCharacter], told: Told, text: str, own: bool) -> QWidget:
    def store(hero: DicepoolCharacter, scene: Scene, held: bool) -> DicepoolCharacter:
        return facing.set_token(hero, scene, held, own, told.opponent)

    tip = tr("A narrow win earns a token: +1 success on its holder's next attack.")
    return fields.switch(
        bind, text, lambda hero: facing.holds_token(hero, bind.scene, own, told.opponent), store, tip=tip
    )


def _feinted(bind: Binder[DicepoolCharacter]) -> QWidget:
    def store(hero: DicepoolCharacter, scene: Scene, fooled: bool) -> DicepoolCharacter:
        return hero.but(feinted=scene.rules(hero)[tables.FEINT] if fooled else 0)

    tip = tr("An opponent's Feint has fooled you, so your next roll in the fight has fewer dice.")
    return fields.switch(bind, tr("Feinted"), lambda hero: bool(hero.feinted), store, tip=tip)


def _insurance(bind: Binder[DicepoolCharacter]) -> QWidget:
    used = fields.switch(
        bind,
        tr("1 cancelled"),
        lambda hero: hero.insurance_used,
        fields.assign("insurance_used"),
        tip=tr("Rank 3 cancels a rolled 1 once a fight or scene."),
    )
    is_master = bind.per_build(lambda hero: any(rank >= tables.MAX_RANK for _, rank in known_techniques(hero)))
    return bind.shown(used, is_master)


def _their_die(bind: Binder[DicepoolCharacter], kind: str) -> tuple[QWidget, tuple[QWidget, int]]:
    options = [("?", None), *DICE_OR_NONE]
    store = partial(facing.change_stranger, kind=kind)
    select = fields.choice(bind, _THEIRS[kind], options, lambda hero: getattr(hero.stranger, kind), store)
    select.setProperty("look", "tight")
    return Label(_THEIRS[kind], "small", "muted"), (select, 1)


def _other_tokens(bind: Binder[DicepoolCharacter], told: Told, hero: DicepoolCharacter) -> str:
    if not hero.tokens:
        return ""
    scene = bind.scene
    present = token_key(facing.opponent_key(hero, told.opponent), hero, scene)
    names = [token_name(each, hero, scene) for each in hero.tokens if token_key(each, hero, scene) != present]
    return tr("You also hold a token against {names}.", names=listed(names)) if names else ""
