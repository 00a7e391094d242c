"""Undoes what a page does to text: broken lines, hyphens, list numbers, page numbers and ligatures."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from gritdesk_rules.text.words import folded

_GLYPHS = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\xa0": " ", "\u2009": " ", "\u202f": " "}
    | dict.fromkeys("\u200b\ufeff", "")
    | dict.fromkeys("\u2010\u2011", "-")
)
_SOFT_HYPHEN = "\xad"
_MARKER = re.compile(r"(?:[•◦▪●‣·\uf0b7]\s*|[*–—-]\s+|#+\s+|\(?\d{1,2}[.)]\s+)")
_PAGE_NUMBER = re.compile(r"(?:page |seite )?\d{1,4}", re.IGNORECASE)
_NAME = r"(?P<name>[^\W\d_][^.,:;!?()–—]{0,59}?)"
_WITH_NOTE = re.compile(rf"{_NAME}\s*[(\[](?P<note>[^()\[\]]{{1,60}})[)\]]\s*(?P<dash>[:.–—-])?\s*(?P<rest>.*)")
_WITH_DASH = re.compile(rf"{_NAME}(?:\s+[–—-]\s+|\s*(?P<colon>:)\s+)(?P<rest>.+)")
_WITH_STOP = re.compile(rf"{_NAME}\.\s+(?P<rest>\S.*)")
_LEVEL = re.compile(r"(?:at |ab )?(?:level|stufe) (?P<level>\d{1,2})\b(?P<rest>.{0,60})", re.IGNORECASE)
_PICK = re.compile(r"(?:choose|pick|wähle) (?P<count>one|two|three|\d|eine?|zwei|drei)\b", re.IGNORECASE)
_LABEL = re.compile(r"(?P<label>[^\W\d_][\w /]{0,29}?)\s*[:=]\s*(?P<value>\S.*)")
_KEEP_THEIR_HYPHEN = ("self", "non", "half", "well", "one", "two", "three", "all")
_MOST_WORDS = 6
# Before a colon these begin a part of an entry, and before a full stop a short sentence. Neither is a name.
_PART_OF_AN_ENTRY = re.compile(
    r"(?:rank|rang|level|stufe) \d+|notes?|special|example|effects?|drawback|duration|range|target|trigger|benefit|"
    r"requires|requirements?|prerequisites?|success|failure|hit|miss|languages?|hinweis|beispiel|wirkung|dauer",
    re.IGNORECASE,
)
_SHORT_SENTENCE = re.compile(
    r"(?:you|your|it|its|they|their|this|that|these|a|an|the|no|not|once|then|if|on|at|each|every|all|"
    r"roll|make|take|gain|add|use|see|deals?|costs?|du|dein|deine|es|sie|der|die|das|ein|eine)\s|.*\d",
    re.IGNORECASE,
)
NUMBER_WORDS = {"one": 1, "once": 1, "two": 2, "twice": 2, "three": 3, "thrice": 3, "four": 4, "five": 5}
NUMBER_WORDS |= {"ein": 1, "eine": 1, "einmal": 1, "zwei": 2, "zweimal": 2, "drei": 3, "dreimal": 3}


@dataclass
class Block:
    """The text of one entry."""

    name: str = ""
    note: str = ""  # what stood in brackets after the name
    level: int = 0  # of the heading above it, such as "Level 3"
    pick: int = 0  # how many of that heading's entries are chosen, if it says
    paragraphs: list[str] = field(default_factory=list)


def plain_lines(text: str) -> list[str]:
    """Tabs stay, since they part the columns of a table."""
    text = re.sub(r"\*\*|__", "", text.translate(_GLYPHS))
    text = re.sub(rf"{_SOFT_HYPHEN}(?:\r?\n)?", "", text)
    lines = [re.sub(r"[\x00-\x08\x0e-\x1f\x7f]", "", each).strip() for each in text.splitlines()]
    heads = _running_heads(lines)
    return [each for place, each in enumerate(lines) if place not in heads and not _PAGE_NUMBER.fullmatch(each)]


def _running_heads(lines: list[str]) -> set[int]:
    """The places of the book's title in capitals beside a page number. No text of its own follows it."""
    filled = [place for place, each in enumerate(lines) if each]
    texts = [lines[place] for place in filled]
    heads = set()
    for index in range(2, len(texts) - 1):
        number_follows = bool(_PAGE_NUMBER.fullmatch(texts[index + 1]))
        if texts[index].isupper() and (number_follows or _PAGE_NUMBER.fullmatch(texts[index - 1])):
            after = "".join(texts[index + 1 + number_follows :][:1])
            is_a_title = re.fullmatch(r"[^\d.:=]+", texts[index])
            if is_a_title and (after[:1].islower() or re.match(r"\d{1,2}[.)] ", after)):
                heads.add(filled[index])
    return heads


def labelled(paragraph: str) -> tuple[str, str] | None:
    """Reads "Range: near" as a label and its value."""
    found = _LABEL.fullmatch(paragraph)
    return (found["label"], found["value"]) if found and len(found["label"].split()) <= 3 else None


def number_of(word: str) -> int:
    return int(word) if word.isdecimal() else NUMBER_WORDS[word.lower()]


def _ends_a_sentence(line: str) -> bool:
    return not line or line.rstrip("\"”’')").endswith((".", "!", "?", ":", "…"))


def _joined(before: str, after: str, whole_text: str) -> str:
    """A hyphen at the end of a line stays only where the word has one of its own."""
    if not (broken := re.search(r"(\w+)-$", before[-60:])):
        return f"{before}{after}" if before.endswith("/") else f"{before} {after}"
    start = broken[1].lower()
    ending = re.split(r"\W", after, maxsplit=1)[0].lower()
    has_its_own = not after[0].islower() or start in _KEEP_THEIR_HYPHEN or f"{start}-{ending}" in whole_text
    return f"{before}{after}" if has_its_own or start.isdecimal() else f"{before[:-1]}{after}"


def _is_name(text: str) -> bool:
    return not text[0].islower() and len(text.split()) <= _MOST_WORDS


class _Splitter:
    def __init__(self, lines: list[str], labels: Collection[str], kinds: Collection[str]) -> None:
        self._labels = labels
        self._kinds = kinds
        self._whole_text = "\n".join(lines).lower()
        self._level = 0
        self._pick = 0
        self._at_a_break = True  # the line before ended a sentence, a heading or a labelled fact
        self._in_paragraph = False
        self._after_a_gap = True  # an empty line or a heading came before
        self._run_in = ""  # the sign between the last entry's name and its text, if they shared a line
        self.blocks: list[Block] = []

    def add(self, line: str, following: str) -> None:
        if not line:
            self._in_paragraph = self._in_paragraph and not self._at_a_break  # a column may end in mid-sentence
            self._after_a_gap = True
            return
        marker = _MARKER.match(line)
        text = " ".join(line[marker.end() if marker else 0 :].split())
        if not text:
            return
        may_begin = bool(marker) or self._at_a_break
        if may_begin and self._read_level(text):
            self._after_a_gap = True
            return
        if heading := self._heading(text, bool(marker), following):
            name, note, rest = heading
            self._begin(name, note, rest)
            self._run_in = text.removesuffix(rest).rstrip()[-1] if rest else ""
            # A bare bonus needs no full stop.
            self._at_a_break |= not following[:1].islower() and bool(re.match(r"[+−–-]\d", rest))
        else:
            self._add_text(text, bool(marker), following)
        self._after_a_gap = False

    def _read_level(self, text: str) -> bool:
        level = _LEVEL.fullmatch(text)
        pick = _PICK.search(text) if len(text) <= 60 else None
        if level and (pick or not re.search(r"\w{2,} \w+ \w+", level["rest"])):
            self._level = int(level["level"])
            self._pick = 0
        elif not (pick and pick.start() == 0 and text.endswith(":")):
            return False
        if pick:
            self._pick = number_of(pick["count"])
        self._at_a_break = True
        self._in_paragraph = False
        return True

    def _heading(self, text: str, is_listed: bool, following: str) -> tuple[str, str, str] | None:
        """Its name, its note in brackets, and the text that follows on the same line."""
        may_begin = is_listed or self._at_a_break
        if (found := _WITH_NOTE.fullmatch(text)) and _is_name(found["name"]):
            names_a_kind = any(word in self._kinds for word in re.findall(r"\w+", folded(found["note"])))
            stands_apart = bool(found["dash"]) or not found["rest"]
            is_a_sentence = found["dash"] == "." and not self._runs_in(found["name"], ".")
            if (names_a_kind and (may_begin or stands_apart)) or (may_begin and stands_apart and not is_a_sentence):
                return found["name"], found["note"], found["rest"]
        if not may_begin:
            return None
        if (found := _WITH_DASH.fullmatch(text)) and _is_name(found["name"]):
            is_text = _ends_a_sentence(found["rest"]) or following[:1].islower() or found["rest"][0] in "+−"
            is_entry = not found["colon"] or is_listed or not self.blocks
            is_entry = is_entry or (is_text and self._runs_in(found["name"], ":"))
            return (
                (found["name"], "", found["rest"]) if is_entry and folded(found["name"]) not in self._labels else None
            )
        if (found := _WITH_STOP.fullmatch(text)) and self._runs_in(found["name"], "."):
            return found["name"], "", found["rest"]
        is_alone = re.fullmatch(_NAME, text) and _is_name(text) and "=" not in text and not text.endswith("-")
        has_no_text = bool(self.blocks) and not self.blocks[-1].paragraphs
        if is_alone and not following[:1].islower() and not has_no_text and not re.search(r"[+−]\d", text):
            return text, "", ""
        return None

    def _runs_in(self, name: str, sign: str) -> bool:
        """Whether the words before a colon or a full stop are the next entry's name."""
        if not _is_name(name) or _PART_OF_AN_ENTRY.fullmatch(name) or folded(name) in self._labels:
            return False
        if self.blocks and not self.blocks[-1].paragraphs and not self.blocks[-1].note and not self._after_a_gap:
            return False  # the text of a name that stood alone begins here
        if sign == ":":
            return self._after_a_gap or self._run_in == sign
        words = name.split()
        if len(words) > 4 or _SHORT_SENTENCE.match(name):
            return False
        has_capitals = len(words) > 1 and words[-1].istitle() and self._after_a_gap
        return not self.blocks or self._run_in == sign or has_capitals

    def _begin(self, name: str, note: str, rest: str) -> None:
        name = name.strip()
        name = name.capitalize() if name.isupper() and len(name) > 3 else name
        self.blocks.append(Block(name, note, self._level, self._pick, [rest] if rest else []))
        self._at_a_break = _ends_a_sentence(rest)
        self._in_paragraph = bool(rest)

    def _add_text(self, text: str, is_listed: bool, following: str) -> None:
        if not self.blocks:
            self.blocks.append(Block(level=self._level, pick=self._pick))
        paragraphs = self.blocks[-1].paragraphs
        is_fact = self._at_a_break and labelled(text) is not None
        if self._in_paragraph and not is_listed and not is_fact:
            paragraphs[-1] = _joined(paragraphs[-1], text, self._whole_text)
        else:
            paragraphs.append(f"• {text}" if is_listed and not is_fact else text)
        stands_alone = (is_fact or is_listed) and not following[:1].islower() and not text.endswith((",", "-"))
        self._at_a_break = stands_alone or _ends_a_sentence(text)
        self._in_paragraph = not stands_alone


def blocks_of(lines: list[str], labels: Iterable[str], kinds: Iterable[str]) -> list[Block]:
    """`labels` begin a fact and never an entry, as in "Cost: 3". `kinds` stand in brackets after a name."""
    splitter = _Splitter(lines, set(map(folded, labels)), set(map(folded, kinds)))
    following = ""
    next_lines = []
    for line in reversed(lines):
        next_lines.append(following)
        following = line or following
    for line, following in zip(lines, reversed(next_lines), strict=True):
        splitter.add(line, following)
    return splitter.blocks
