from threading import Event, current_thread, main_thread

import pytest
from PySide6.QtCore import QObject

from gritdesk_rules.model.errors import Refusal
from gritdesk_ui.tasks import Task
from tests.support.driver import finish_tasks, settle


@pytest.fixture
def owner(qtbot):
    return QObject()


def endless(report):
    while True:
        report(0.5)


def test_work_runs_elsewhere_and_its_result_arrives_here(owner):
    seen = []
    Task(owner).start(lambda _: current_thread(), lambda worker: seen.extend([worker, current_thread()]))
    finish_tasks()
    assert seen[0] is not main_thread() and seen[1] is main_thread()


def test_new_work_takes_the_place_of_the_old(owner):
    seen = []
    task = Task(owner)
    go = Event()
    task.start(lambda _: go.wait() and "old", seen.append)
    task.start(lambda _: "new", seen.append)
    go.set()
    finish_tasks()
    assert (seen, task.running) == (["new"], False)


def test_a_refusal_is_handed_over(owner):
    def refuse(_):
        raise Refusal("No room.")

    seen = []
    Task(owner).start(refuse, pytest.fail, seen.append)
    finish_tasks()
    assert list(map(str, seen)) == ["No room."]


def test_work_reports_and_ends_with_its_owner(owner, qtbot):
    task = Task(owner)
    with qtbot.waitSignal(task.progressed) as progress:
        task.start(endless, pytest.fail)
    owner.deleteLater()
    settle()
    finish_tasks()
    assert progress.args == [0.5]
