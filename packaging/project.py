"""Names and places that the whole build shares."""

import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"
FOLDER = DIST / "gritdesk"
APP = DIST / "GritDesk.app"
ICONS = BUILD / "icons"
NOTICES = "LICENCES.txt"

# No domain stands behind the project, so the reverse-DNS name claims none.
APP_ID = "local.gritdesk.GritDesk"
MIME_TYPE = "application/x-gritdesk"

_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
VERSION: str = _PROJECT["version"]
SUMMARY: str = _PROJECT["description"]
REQUIREMENTS: list[str] = _PROJECT["dependencies"]
