"""The plain data that migrations work on."""

from typing import Any

Data = dict[str, Any]
