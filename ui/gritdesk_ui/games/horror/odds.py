"""The Odds tab: where a run of hits leaves each class."""

from typing import Any

from PySide6.QtWidgets import QLayout

from gritdesk_rules.dice.odds import Chance
from gritdesk_rules.games.horror import tables
from gritdesk_rules.games.horror.character import STATES, state_name
from gritdesk_rules.games.horror.combat import odds
from gritdesk_rules.games.horror.content import Calling
from gritdesk_rules.games.horror.track import DEAD, class_range, hue, ignored_by
from gritdesk_rules.model.documents import Character, Document
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.widgets.charts.chances import Bars, ChanceTable, Grid, StackedBars
from gritdesk_ui.widgets.inputs.controls import Segmented, Select, check_box
from gritdesk_ui.widgets.layout import GAP, STRETCH, Part, card, column
from gritdesk_ui.widgets.text import Paragraph

_HITS = 10
_HIT_NAMES = tuple(tr("Hit {number}", number=number) for number in range(1, _HITS + 1))


class _Odds:
    def __init__(self, bind: Binder[Any]) -> None:
        self._bind = bind
        self._who: Select[str] = Select(tr("Class"), letters=11)
        self._severity = Segmented([(shown(name), dice) for dice, name in tables.SEVERITIES.items()])
        self._surprise = check_box(tr("Surprise"))
        bind.follow(self._who, self._severity, self._surprise)
        bars = StackedBars(tr("State after each hit"))
        table = ChanceTable(tr("Death by class"))
        bind.watch(lambda document: [(name, name) for name in self._ranges(document)], self._who.set_options)
        bind.watch(self._states, bars.show_bars)
        bind.watch(self._deaths, table.show_grid)
        note = Paragraph(tr("From Green 0/3, with no Grit spent in between."))
        options: list[Part] = [STRETCH, self._who, self._severity, self._surprise]
        self.layout = column(
            card(tr("State after each hit"), bars, note, beside=options, gap=2),
            card(tr("Chance of being Dead, by class"), table, gap=0),
            gap=GAP,
        )

    def _ranges(self, document: Document) -> dict[str, int]:
        """The highest face ignored: by the character, gear included, and then by each class."""
        scene = self._bind.scene
        own = {document.title: ignored_by(document, scene).value} if isinstance(document, Character) else {}
        classes = {each.shown_name: class_range(each, self._bind.rules) for each in scene.catalog(Calling)}
        return own | classes | own

    def _run(self, ignore: int) -> list[list[float]]:
        return odds.after_hits(_HITS, self._severity.value(), ignore, self._surprise.isChecked())

    def _states(self, document: Document) -> Bars:
        return [
            (
                name,
                [Chance(state_name(state), chance, hue(state)) for state, chance in zip(STATES, chances, strict=True)],
            )
            for name, chances in zip(_HIT_NAMES, self._run(self._ranges(document)[self._who.value()]), strict=True)
        ]

    def _deaths(self, document: Document) -> Grid:
        ranges = self._ranges(document)
        tops = sorted(set(ranges.values()), reverse=True)
        names = {top: ", ".join(name for name, each in ranges.items() if each == top) for top in tops}
        rows = tuple((names[top], tuple(chances[DEAD] for chances in self._run(top))) for top in tops)
        return Grid(_HIT_NAMES, rows, tops.index(ranges[self._who.value()]))


def odds_page(bind: Binder[Any]) -> QLayout:
    return _Odds(bind).layout
