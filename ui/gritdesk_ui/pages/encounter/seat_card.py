"""The seat that is picked: its game's trackers, its conditions, the GM's notes, and all that can be done to it."""

from functools import partial

from PySide6.QtWidgets import QMenu

from gritdesk_rules.combat import seating
from gritdesk_rules.combat.seats import Seat
from gritdesk_rules.content.entries import Content
from gritdesk_rules.model.documents import Party
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.binding.pickers import with_menu
from gritdesk_ui.binding.spotlight import Spotlight
from gritdesk_ui.pages.game_parts import Pages
from gritdesk_ui.pages.party import gm_tools
from gritdesk_ui.pages.party.recruiting import ReplaceDialog
from gritdesk_ui.widgets.form_dialog import edit_model
from gritdesk_ui.widgets.inputs.controls import button, line_edit
from gritdesk_ui.widgets.layout import Surface, column, grid, row

_LONGEST_NOTE = 240  # letters; the rest is in the dialog


class SeatCard(Surface):
    """Stays in place from seat to seat. Only the game's part of it is built anew."""

    def __init__(self, bind: Binder[Party], light: Spotlight, pages: Pages) -> None:
        self._bind = bind
        self._light = light
        self._pages = pages
        self._referee = light.referee
        self._edits = 0
        self._find_seat = bind.once(lambda party: self._referee.of(party).find(light.shown()))
        self._condition = line_edit(tr("New condition"), placeholder=tr("+ Any condition"))
        self._condition.setMaximumWidth(theme.px(130))
        self._condition.returnPressed.connect(self._add_condition)
        bind.shown(self._condition, self._takes_free_conditions)
        more = with_menu(button(tr("More…"), look="quiet", name=tr("More for the seat")), self._fill_menu)
        layout = column(
            row((bind.label(self._name, "heading"), 1), self._condition, more, gap=2),
            bind.paragraph(self._description),
            bind.paragraph(self._short_notes, tone="accent"),
            bind.part(self._conditions, self._condition_buttons),
            bind.part(self._whose_trackers, self._trackers),
            gap=3,
        )
        super().__init__(layout)

    @property
    def _seat(self) -> Seat | None:
        found: Seat | None = self._find_seat(self._bind.doc)
        return found

    def _takes_free_conditions(self, _: Party) -> bool:
        """Where the game's own panel adds conditions, a second field would only confuse."""
        seat = self._seat
        return seat is not None and (seat.paper or not self._referee.seats_have_sheets)

    def _name(self, _: object = None) -> str:
        return self._referee.name(self._seat, self._bind.scene) if self._seat else ""

    def _description(self, _: Party) -> str:
        seat = self._seat
        return _shortened(seat.stats.shown_description) if seat and seat.hostile and seat.stats else ""

    def _notes(self) -> str:
        holder = self._bind.scene.find(self._light.shown()) or self._seat
        return holder.gm_notes if holder else ""

    def _short_notes(self, _: Party) -> str:
        return tr("GM only: {notes}", notes=_shortened(notes)) if (notes := self._notes()) else ""

    def _conditions(self, _: Party) -> tuple[str, ...]:
        return self._seat.conditions if self._seat else ()

    def _condition_buttons(self, bind: Binder[Party], conditions: tuple[str, ...]) -> Built:
        if not conditions:
            return None
        ends = [
            button(
                f"{each[:18]} ✕",
                partial(self._end_condition, each),
                look="tight",
                name=tr("End {condition}", condition=each),
            )
            for each in conditions
        ]
        return grid(ends, 3, gap=2)

    def _add_condition(self) -> None:
        action = partial(seating.add_condition, identity=self._light.shown(), text=self._condition.text())
        if self._bind.do(tr("Add a condition"), action, self._condition):
            self._condition.setText("")

    def _end_condition(self, text: str) -> None:
        self._bind.do(tr("End a condition"), partial(seating.end_condition, identity=self._light.shown(), text=text))

    def _whose_trackers(self, _: Party) -> tuple[str, int] | bool:
        """A game's panel may hold on to an opponent's numbers, so an edit builds it anew."""
        identity = self._light.shown()
        return bool(identity) if self._pages.encounter.one_seat_panel else (identity, self._edits)

    def _trackers(self, bind: Binder[Party], _: object) -> Built:
        return self._pages.encounter.seat(bind, self._picked) if self._seat else None

    def _picked(self, party: Party) -> Seat:
        found: Seat = self._referee.of(party).seat(self._light.shown())
        return found

    def _fill_menu(self, menu: QMenu) -> None:
        bind = self._bind
        seat = self._seat
        if not seat:
            return
        member = seat.id in bind.doc.members
        if member:
            menu.addAction(tr("Open the sheet"), partial(bind.desk.open_wanted.emit, seat.id))
        else:
            menu.addAction(tr("Rename…"), self._ask_for_name)
        if seat.hostile and seat.stats:
            menu.addAction(tr("Edit their numbers…"), partial(self._ask_for_numbers, seat.stats.but(name=seat.name)))
        menu.addAction(tr("GM notes…"), self._ask_for_notes)
        gm_tools.add_dice_choices(bind, menu, seat.id)
        moves = ((tr("Move up"), -1), (tr("Move down"), 1))
        bind.menu_items(
            menu, [(text, partial(self._referee.move, identity=seat.id, step=step)) for text, step in moves]
        )
        if member:
            menu.addAction(tr("Replace with another character…"), lambda: ReplaceDialog(bind, self, seat.id).open())
        else:
            bind.menu_items(menu, [(tr("Remove from the encounter"), partial(self._referee.remove, identity=seat.id))])

    def _ask_for_name(self) -> None:
        gm_tools.ask_for_name(self, tr("Rename"), tr("Name"), self._name(), tr("Rename"), self._rename)

    def _rename(self, name: str) -> None:
        self._bind.do_or_refuse(tr("Rename"), partial(seating.rename, identity=self._light.shown(), name=name))

    def _ask_for_numbers(self, stats: Content) -> None:
        title = tr("Edit {name}", name=stats.name)
        edit_model(self, title, type(stats), stats, self._edit, self._pages.options(self._bind.scene))

    def _edit(self, stats: Content) -> None:
        self._edits += 1
        action = partial(seating.edit, identity=self._light.shown(), opponent=stats)
        self._bind.do_or_refuse(tr("Edit an opponent"), action)

    def _ask_for_notes(self) -> None:
        identity = self._light.shown()
        gm_tools.ask_for_gm_notes(
            self._bind, self, self._name(), self._notes(), lambda p, s, notes: seating.annotate(p, s, identity, notes)
        )


def _shortened(text: str) -> str:
    line = " ".join(text[: 2 * _LONGEST_NOTE].split())
    return line if len(line) <= _LONGEST_NOTE else f"{line[:_LONGEST_NOTE]}…"
