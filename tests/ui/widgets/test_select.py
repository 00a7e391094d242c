from gritdesk_ui.widgets.inputs.controls import Select


def test_new_options_keep_the_choice_or_else_give_the_first(themed, qtbot):
    select = Select("Die", [("d4", 4), ("d6", 6)])
    qtbot.addWidget(select)
    assert (select.currentText(), select.value()) == ("d4", 4)
    select.set_value(6)
    select.set_options([("d8", 8), ("d10", 10), ("d6", 6)])
    assert (select.currentText(), select.value()) == ("d6", 6)
    select.set_options([("d12", 12), ("d20", 20)])
    assert (select.currentText(), select.value()) == ("d12", 12)
    select.set_options([])
    assert select.currentText() == ""
    select.set_options([("d4", 4)])
    assert (select.currentText(), select.value()) == ("d4", 4)
