"""The dialog that ends a game night."""

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.model.documents import MAX_MONEY, Character, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.party import stash
from gritdesk_rules.party.health import is_dead
from gritdesk_rules.party.rests import rests_offered
from gritdesk_rules.party.wrap_up import WrapUp, wrap_up
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.inputs.controls import Select, Stepper, check_box, line_edit
from gritdesk_ui.widgets.layout import STRETCH, captioned, column, grid, holder, row, scrolling
from gritdesk_ui.widgets.text import Label, Paragraph

_LOOT_LIMIT = 2000
_ROWS_IN_VIEW = 7
_ROW_HEIGHT = 30


class WrapUpDialog(Dialog):
    def __init__(self, bind: Binder[Party], parent: QWidget) -> None:
        self._bind = bind
        scene = bind.scene
        members = scene.members(bind.doc)
        self._title = line_edit(tr("The night's title"), placeholder=tr("For the journal"))
        self._present = {each.id: check_box(each.title, not is_dead(each, scene)) for each in members}
        names = {each.id: tr("Loot for {name}", name=each.title) for each in members}
        names[stash.STASH] = tr("Loot for the stash")
        self._loot = {key: line_edit(name, limit=_LOOT_LIMIT) for key, name in names.items()}
        self._loot[members[0].id].setPlaceholderText(tr("Such as: Knife, 3 torches"))
        self._level = check_box(tr("Grant a level"), tip=tr("Its choices wait for each player on the Build tab."))
        self._rests = {
            game: Select(
                tr("Rest: {game}", game=scene.games[game].name),
                [(tr("No rest"), ""), *((each, each) for each in rests)],
                12,
            )
            for game, rests in rests_offered(bind.doc, scene).items()
        }
        super().__init__(
            parent.window(),
            tr("Wrap up the night"),
            captioned(tr("The night's title"), self._title),
            (self._members_table(), 1),
            Paragraph(tr("Those who are ticked get the level, the rest and an equal share of the money.")),
            self._money_row(members),
            row(self._level, STRETCH, *self._rest_choices(), gap=10),
            answers=((tr("End the night"), self._save),),
            width=600,
        )
        self._title.setFocus()

    def _members_table(self) -> QWidget:
        cells: list[QWidget] = [Label(tr("Who was there"), "small", "muted"), Label(tr("Loot"), "small", "muted")]
        for key, field in self._loot.items():
            who = self._present.get(key) or Label(tr("Stash"), "bold")
            who.setMaximumWidth(theme.px(200))
            cells += (who, field)
        table = grid(cells, 2, gap=4, even=False)
        table.setColumnStretch(1, 1)
        area = scrolling(holder(column(table, STRETCH)))
        area.setMinimumHeight(theme.px(_ROW_HEIGHT * min(len(self._loot), _ROWS_IN_VIEW) + 24))
        return area

    def _money_row(self, members: tuple[Character, ...]) -> QLayout:
        currencies = dict.fromkeys(stash.currency(each, self._bind.scene) for each in members)
        self._money = Stepper(tr("Money to split"), 0, 0, MAX_MONEY)
        self._currency = Select(tr("Currency"), [(shown(each), each) for each in currencies], 8)
        self._with_stash = check_box(tr("And the stash's money"))
        has_money = bool(stash.money_of(self._bind.doc, self._bind.scene, stash.STASH))
        currency = self._currency if len(currencies) > 1 else Label(self._currency.currentText())
        return row(
            Label(tr("Money to split"), "bold"), self._money, currency, self._with_stash if has_money else None, STRETCH
        )

    def _rest_choices(self) -> list[QLayout]:
        games = self._bind.scene.games
        several = len({each.game for each in self._bind.scene.members(self._bind.doc)}) > 1
        return [captioned(games[game].name, each) if several else row(each) for game, each in self._rests.items()]

    def _save(self) -> None:
        if not self._money.is_valid():
            raise Refusal(tr("Money must be from {least} to {most}.", least=0, most=MAX_MONEY))
        plan = WrapUp(
            present=[key for key, box in self._present.items() if box.isChecked()],
            title=self._title.text(),
            level=self._level.isChecked(),
            loot={key: field.text() for key, field in self._loot.items()},
            money=self._money.value(),
            currency=self._currency.value(),
            with_stash=self._with_stash.isChecked(),
            rests={game: each.value() for game, each in self._rests.items() if each.value()},
        )
        self._bind.do_or_refuse(tr("Wrap up the night"), lambda party, scene: wrap_up(party, scene, plan))
