"""The HTML-like tags that SRT and VTT share."""

import html
import html.entities
import re
from collections.abc import Callable, Iterable

from subfuse.subtitles.formats.entry import WORD_JOINER, Look, Run

SWITCHES = {"i": "italic", "b": "bold", "u": "underline", "s": "strikeout"}
# The eight that WebVTT has classes for. In SRT they are HTML's names.
COLOURS = {
    "white": "FFFFFF",
    "lime": "00FF00",
    "cyan": "00FFFF",
    "red": "FF0000",
    "yellow": "FFFF00",
    "magenta": "FF00FF",
    "blue": "0000FF",
    "black": "000000",
}
ENTITY = re.compile(r"&#?\w{1,32};")


def unescaped(text: str) -> str:
    # Left to itself, html.unescape also takes the "&not" of "this&nothing".
    def character(found: re.Match[str]) -> str:
        known = found[0][1] == "#" or found[0][1:] in html.entities.html5
        return html.unescape(found[0]) if known else found[0]

    return ENTITY.sub(character, text).replace(WORD_JOINER, "")


def tagged(runs: Iterable[Run], escape: Callable[[str], str], tags: Callable[[Look], list[tuple[str, str]]]) -> str:
    """`tags` gives a look's opening and closing tags, outermost first."""
    parts: list[str] = []
    opened: list[tuple[str, str]] = []
    for run in (*runs, Run("", Look())):
        wanted = tags(run.look)
        while not set(opened) <= set(wanted):
            parts.append(opened.pop()[1])
        for pair in wanted:
            if pair not in opened:
                opened.append(pair)
                parts.append(pair[0])
        parts.append(escape(run.text))
    markup = "".join(parts)
    # A blank row would end the cue.
    return markup and "\n".join(row if row.strip() else row + WORD_JOINER for row in markup.split("\n"))


def switch_tags(look: Look, letters: str) -> list[tuple[str, str]]:
    return [(f"<{letter}>", f"</{letter}>") for letter in letters if getattr(look, SWITCHES[letter])]


def switched(look: Look, letter: str, on: bool) -> Look:
    return look._replace(**{SWITCHES[letter]: on})  # type: ignore[arg-type]
