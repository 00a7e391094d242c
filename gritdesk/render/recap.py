"""A game night's recap, as a sheet for any renderer."""

from gritdesk.library.journal import Night
from gritdesk_rules.actions.log import Event
from gritdesk_rules.model.documents import Character, Document
from gritdesk_rules.sheet.blocks import Section, Sheet, Text
from gritdesk_rules.text.language import tr, trn

HEADINGS = {
    Event.FIGHT: tr("Fights"),
    Event.SPLIT: tr("Splits"),
    Event.POISON: tr("Poison"),
    Event.FALL: tr("Who fell"),
    Event.DEATH: tr("Who died"),
    Event.REPLACEMENT: tr("Newcomers"),
    Event.LEVEL: tr("Levels"),
    Event.ITEM: tr("Items"),
    Event.NOTE: tr("Notes"),
}
QUIET_NIGHT = tr("Nobody fell or rose a level, no fight ended, and nothing was gained.")


def rolls_text(night: Night) -> str:
    return trn("{count} roll", "{count} rolls", night.rolls)


def recap_sheet(document: Document, night: Night, day: str) -> Sheet:
    sections = [
        Section(HEADINGS[event], tuple(map(Text, lines)), key=f"recap.{event}") for event, lines in night.recap.items()
    ]
    return Sheet(
        night.title or document.title,
        " · ".join(filter(None, (night.title and document.title, day, rolls_text(night)))),
        tr("Recap"),
        tuple(sections or [Section(tr("A quiet night"), (Text(QUIET_NIGHT),), key="recap")]),
        design=document.game if isinstance(document, Character) else "",
    )
