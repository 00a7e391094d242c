"""The Story step: the person behind the numbers."""

from functools import partial

from PySide6.QtWidgets import QLayout, QPushButton, QWidget

from gritdesk_rules.build.archetypes import Archetype
from gritdesk_rules.build.names import random_name
from gritdesk_rules.build.story import StoryField, story_fields
from gritdesk_rules.model.documents import Character
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.binding.prose import ProseEditor
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import GAP, STRETCH, Surface, captioned, column, grid, row
from gritdesk_ui.widgets.text import Label


def name_button(bind: Binder[Character], text: str) -> QPushButton:
    def rename() -> None:
        name = random_name(bind.desk.session.random, bind.scene.game(bind.doc).names)
        bind.do(tr("Name"), lambda character, _: character.but(name=name))

    return button(text, rename, look="quiet")


def story_step(bind: Binder[Character]) -> QWidget:
    return bind.part(lambda character: story_fields(character, bind.scene), _form)


def _form(bind: Binder[Character], story: tuple[StoryField, ...]) -> QWidget:
    name = fields.text(bind, tr("Character name"), lambda character: character.name, fields.assign("name"))
    naming = captioned(tr("Name"), row((name, 1), name_button(bind, tr("Another name")), gap=2))
    lines = [_line(bind, each) for each in story if not each.long]
    top = row((naming, 2), *((each, 1) for each in lines[:2]), gap=GAP)
    texts = grid((_text(bind, each) for each in story if each.long), 2, gap=GAP)
    return Surface(column(top, (texts, 1), grid(lines[2:], 3, gap=GAP) if lines[2:] else None, gap=GAP))


def _line(bind: Binder[Character], field: StoryField) -> QLayout:
    editor = fields.text(bind, field.label, field.read, field.write, field.prompt)
    return captioned(field.label, bind.tip(editor, lambda _: field.prompt))


def _text(bind: Binder[Character], field: StoryField) -> QLayout:
    editor = ProseEditor(bind, field.label, field.read, field.write, field.prompt)
    return column(row(Label(field.label, "heading"), STRETCH, _idea_button(bind, field)), (editor, 1), gap=0)


def _idea_button(bind: Binder[Character], field: StoryField) -> QWidget | None:
    """Offers one of the archetypes' lines, and never writes over the player's own words."""
    archetypes = bind.scene.game(bind.doc).offered(Archetype, bind.scene)
    ideas = [line for each in archetypes for line in each.lines.get(field.key, ())]
    if not ideas:
        return None

    def suggest() -> None:
        others = [each for each in ideas if each != getattr(bind.doc, field.key)]
        bind.do(field.label, partial(field.write, text=bind.desk.session.random.choice(others or ideas)))

    control = button(tr("Give me an idea"), suggest, look="quiet", name=tr("An idea for: {field}", field=field.label))
    bind.watch(lambda character: getattr(character, field.key) in ("", *ideas), control.setEnabled)
    return control
