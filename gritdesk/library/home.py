"""Where the library lives."""

import os
from pathlib import Path


def home_folder() -> Path:
    if chosen := os.environ.get("GRITDESK_HOME"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("GritDesk", appauthor=False)


def database_path(home: Path) -> Path:
    return home / "library.sqlite3"
