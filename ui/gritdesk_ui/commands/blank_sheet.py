"""An empty sheet of any game, to print or save."""

from gritdesk.render.job import PrintJob, blank_job
from gritdesk_rules.text.language import tr
from gritdesk_ui.commands.context import Context
from gritdesk_ui.printing.choices import PrintChoices
from gritdesk_ui.printing.exporting import Exporter
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.inputs.controls import Select
from gritdesk_ui.widgets.layout import captioned


class BlankSheetDialog(Dialog):
    def __init__(self, context: Context) -> None:
        self._session = context.session
        self._exporter = Exporter(context.desk, context.parent)
        self._chosen = PrintChoices(blank=True)
        self._game = Select(tr("Game"), [(game.name, game.id) for game in self._session.games.values()])
        game = captioned(tr("Game"), self._game)
        answers = ((tr("Print…"), self._print), (tr("Save PDF…"), self._save))
        super().__init__(context.parent.window(), tr("A blank sheet"), game, self._chosen, answers=answers)

    def _job(self) -> PrintJob:
        return blank_job(self._game.value(), self._session.scene(), self._chosen.contents())

    def _print(self) -> None:
        self._exporter.print_pages(self._job(), self._chosen.options())

    def _save(self) -> None:
        self._exporter.save_pages(self._job(), self._chosen.options(), ".pdf")


def ask_for_blank_sheet(context: Context) -> None:
    BlankSheetDialog(context).open()
