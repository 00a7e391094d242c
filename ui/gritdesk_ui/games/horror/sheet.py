"""One character's pages: a survivor's own, and those that a host game gains."""

from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.core.documents import Character
from gritdesk_rules.core.words import percent
from gritdesk_rules.horror import odds, play, tables
from gritdesk_rules.horror.character import Calling, Poison, Survivor, Track, has_track
from gritdesk_rules.horror.track import DEAD, die_effect, effect, ignore_range
from gritdesk_ui import theme
from gritdesk_ui.binding import fields, pickers
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.games.horror import pool, track
from gritdesk_ui.pages.clock import clock_buttons
from gritdesk_ui.pages.problems import problems_card
from gritdesk_ui.widgets.columns import TwoColumns
from gritdesk_ui.widgets.inputs import Select, button, check_box
from gritdesk_ui.widgets.layout import GAP, STRETCH, Surface, captioned, card, column, grid, row
from gritdesk_ui.widgets.odds_bar import chances_text
from gritdesk_ui.widgets.text import RIGHT
from gritdesk_ui.widgets.trackers import Look, TileButton

POISONS: list[tuple[str, Poison]] = [("No poison", ""), ("Weak poison", "weak"), ("Strong poison", "strong")]


def _class_picker(bind: Binder[Any]) -> QLayout:
    return pickers.one_of(bind, Calling, lambda character: character.addon(Track).calling, play.set_calling)


def build_page(bind: Binder[Survivor]) -> QWidget:
    level = fields.number(bind, "Level", lambda each: each.level, fields.assign("level"), 0, tables.MAX_LEVEL)
    host = fields.text(bind, "Host game", lambda each: each.host, fields.assign("host"), "The game you play them in")
    who = card(
        "Survivor",
        row((captioned("Host game", host), 1), captioned("Level", level)),
        captioned("Class", _class_picker(bind)),
    )
    ignores = bind.once(lambda each: ignore_range(each.addon(Track), bind.rules))

    def face(number: int) -> QWidget:
        def look(survivor: Survivor) -> Look:
            does = die_effect(number, ignores(survivor).value)
            return Look("", does, str(number), does == "ignored", {"drop": "bad", "check": "warn"}.get(does, "good"))

        tile = bind.painted(TileButton(f"Ignore up to {number}", 54, 44), look)
        return bind.on_click(tile, "Change the ignore range", lambda each, scene: play.set_ignore(each, scene, number))

    dice = card(
        "What each damage die does",
        row(*map(face, range(1, 7)), gap=2),
        bind.paragraph(lambda each: f"{ignores(each).working}. Click a face to ignore more, or fewer."),
    )
    hint = bind.paragraph(lambda each: "" if bind.scene.party_of(each) else _POOL_HINT)
    grit = card("Grit", bind.paragraph(lambda _: pool.maximum_text(bind), "body", "text"), hint)
    return TwoColumns([who, dice], [problems_card(bind), grit])


_POOL_HINT = "Alone, a survivor has a pool of their own. To share one, choose New, then New party, and add them."


def play_page(bind: Binder[Any], extra: QWidget | None = None) -> QLayout:
    now = track.track_reader(bind)

    def buttons(part: Binder[Any], actions: list[tuple[str, Any]], across: int) -> Built:
        return grid((part.button(*each) for each in actions), across, gap=4) if actions else None

    death = bind.part(
        lambda c: (now(c).rung == DEAD, now(c).stage), lambda p, _: buttons(p, track.death_actions(now(p.doc)), 2)
    )
    dosing = bind.part(
        lambda c: now(c).weak_paused is None, lambda p, _: buttons(p, track.poison_actions(now(p.doc)), 3)
    )
    state = card(
        "State",
        track.track_rows(bind, now, 58),
        death,
        beside=[bind.label(lambda character: now(character).place, "bold", align=RIGHT)],
    )
    grit = card(
        "Grit",
        pool.pool_row(bind),
        bind.label(lambda _: pool.maximum_text(bind), "small", "muted"),
        row(*track.spend_buttons(bind), gap=4),
        beside=[STRETCH, pool.lock_switch(bind)],
    )
    venom = card("Poison", dosing, beside=[track.poison_clock(bind, now, lambda _: "None")])
    columns = TwoColumns([state, venom], [_damage(bind, now), grit, extra, Surface(row(*clock_buttons(bind)))])
    return column(pool.alerts(bind), columns, gap=GAP)


def _damage(bind: Binder[Any], now: track.ReadTrack) -> QWidget:
    surprise, venom = check_box("Surprise"), Select("Poison on the hit", POISONS, letters=10)
    bind.follow(surprise, venom)

    def line(dice: int) -> QLayout:
        def attack() -> play.Attack:
            return play.Attack(dice, surprise.isChecked(), venom.value())

        name = tables.SEVERITIES[dice]
        control = bind.button(
            f"{name} {dice}d6", lambda c, s: play.hit(c, s, attack()), look="primary", name=f"{name} hit"
        )
        control.setFixedWidth(theme.px(100))
        bar = bind.odds(lambda c: odds.state_chances(now(c), bind.rules, attack()), f"{name} chances", rows=2)
        return row(control, (bar, 1), gap=10)

    ignores = bind.label(lambda character: ignore_range(now(character), bind.rules).working, "small", "muted")
    return card("Take a hit", ignores, *map(line, tables.SEVERITIES), beside=[STRETCH, surprise, venom], gap=4)


def drop_in_switch(bind: Binder[Character]) -> QWidget:
    tip = "Hits go to the survival-horror track in place of this game's own points. Switching it off loses nothing."
    return fields.switch(bind, "Horror track", has_track, play.switch, tip=tip)


def drop_in_page(bind: Binder[Character]) -> QLayout:
    return play_page(bind, card("Class", beside=[(_class_picker(bind), 1)]))


def drop_in_strip(bind: Binder[Character]) -> QLayout:
    now = track.track_reader(bind)

    def hit(dice: int) -> QWidget:
        name, attack = tables.SEVERITIES[dice], play.Attack(dice)

        def chances(character: Character) -> str:
            return chances_text(odds.state_chances(now(character), bind.rules, attack))

        return bind.button(name, lambda c, s: play.hit(c, s, attack), look="tight", name=f"{name} hit", tip=chances)

    def outlook(character: Character) -> str:
        if now(character).rung == DEAD:
            return effect("dead", bind.rules)
        deaths = (
            odds.state_chances(now(character), bind.rules, play.Attack(n))[DEAD].probability for n in tables.SEVERITIES
        )
        risk = f"death on a Light, Heavy, Brutal hit: {', '.join(map(percent, deaths))}"
        return f"{effect(now(character).state, bind.rules)} · {risk}"

    more = pickers.with_menu(
        button("…", look="quiet", name="More for the track"), lambda m: track.fill_track_menu(bind, now, m)
    )
    controls = row(
        *map(hit, tables.SEVERITIES), (pool.pool_row(bind), 1), *track.spend_buttons(bind, short=True), more, gap=3
    )
    strip = Surface(column(track.track_strip(bind, now), controls, track.poison_clock(bind, now, outlook), gap=0))
    return column(pool.alerts(bind), strip, gap=4)
