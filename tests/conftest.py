import os
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# Between tests too, nothing may reach the user's own library.
_SCRATCH_HOME = TemporaryDirectory(ignore_cleanup_errors=True)
os.environ |= {"GRITDESK_HOME": _SCRATCH_HOME.name, "GRITDESK_LANG": "en"}
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path):
    """With a patch of its own, which a test's `monkeypatch.undo()` cannot drop."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GRITDESK_HOME", str(tmp_path / "home"))
        yield tmp_path / "home"


@pytest.fixture(scope="session")
def themed(qapp):
    from gritdesk_ui.app.startup import prepare

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("gritdesk.preferences.read", lambda key: "")
        qapp.setStyle("fusion")
        prepare(qapp)


@pytest.fixture
def app(themed, qtbot):
    """The real window on an empty library. Through qtbot, an exception in any slot fails the test."""
    from tests.support.driver import App

    running = App()
    yield running
    running.close()


@pytest.fixture
def samples(app):
    app.click("Add the samples")
    return app


@pytest.fixture
def session(home):
    from gritdesk.library.database import Database
    from gritdesk.library.home import database_path
    from gritdesk.library.session import Session

    opened = Session(Database(database_path(home)), seed=1)
    yield opened
    opened.database.close()


@pytest.fixture
def cli(capsys):
    """Runs the command line, giving its status, output and errors."""
    from gritdesk.cli import main

    def run(*words):
        status = main([str(each) for each in words])
        return (status, *capsys.readouterr())

    return run


@pytest.fixture
def sample_files(tmp_path, cli):
    assert cli("samples", tmp_path / "samples")[0] == 0
    return {path.stem: path for path in (tmp_path / "samples").iterdir()}
