"""The pages that Help shows, and the links between them."""

import re
from dataclasses import dataclass
from pathlib import Path

from gritdesk_resources import docs_folder

_LINK = re.compile(r"(?<!!)\[[^]]*\]\(([^)#]+)")
_MARKUP = re.compile(r"!\[[^]]*\]\([^)]*\)|\]\([^)]*\)|\*\*")  # pictures, the targets of links, and bold


@dataclass(frozen=True)
class Page:
    path: Path
    markdown: str

    @property
    def title(self) -> str:
        return self.markdown.partition("\n")[0].removeprefix("# ")

    @property
    def words(self) -> str:
        """What a search looks through: the text as it is shown, in lower case."""
        return " ".join(_MARKUP.sub("", self.markdown).split()).casefold()


def read_page(path: Path) -> Page:
    """A file that is not Markdown, such as the example pack, becomes a page of code."""
    text = path.read_text("utf-8")
    return Page(path, text if path.suffix == ".md" else f"# {path.name}\n\n```\n{text}```\n")


def in_language(path: Path, language: str) -> Path:
    """A page's translation if it has one, which is in a folder beside it."""
    translated = path.parent / language / path.name
    return (translated if translated.exists() else path).resolve()


def rules_page(game: str, language: str) -> Path:
    return in_language(docs_folder() / "rules" / f"{game}.md", language)


def manual_pages(language: str) -> list[Page]:
    """The table of contents, and then the pages that it links to, in its order."""
    contents = read_page(in_language(docs_folder() / "manual" / "README.md", language))
    linked = dict.fromkeys(_LINK.findall(contents.markdown))
    return [contents, *(read_page(in_language(contents.path.parent / each, language)) for each in linked)]


def anchor_of(heading: str) -> str:
    """As GitHub makes it, so that one link serves there and in the window."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")
