"""Every stored field of every game has a name in the review."""

import pytest

from gritdesk_rules.compare.layout import Layout
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.documents import Character, Pack, Party
from gritdesk_rules.model.rows import row_type
from gritdesk_rules.model.validation import _addon_types
from tests.support.table import identity


@pytest.mark.parametrize("game", games().values(), ids=games())
def test_no_field_is_shown_as_other_details(game):
    blank = game.create(identity(1), "", game.levels[0]).but(addons={f"{game.id}.any": {}})
    addons = {key: {} for key in _addon_types(blank.addons, games())}
    for document in (blank, Party(id=identity(2)), Pack(id=identity(3))):
        layout = Layout([document.but(addons=addons)], games())
        assert [each.fields for each in layout.aspects if each.label == "Other details"] == []


@pytest.mark.parametrize("game", games().values(), ids=games())
def test_every_field_of_a_row_has_a_title(game):
    assert issubclass(game.character, Character)
    for name in ("inventory", "abilities", "conditions"):
        fields = row_type(game.character, name).model_fields
        assert {key for key, field in fields.items() if not field.title} <= {"id", "entry"}
