"""What a person can do to one line's text and standing. Each edit returns the line as it should be from now on."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from subfuse.bilingual import language_of, language_parts
from subfuse.subtitles.carrying import carried
from subfuse.subtitles.cue import Cue, Place, Rejected
from subfuse.subtitles.lines import is_first_reading, is_reviewed
from subfuse.text import is_unspaced

Wrap = Callable[[str], str]  # Breaks one long row into rows.

LEFT_OUT_BY_HAND = "You left it out"
NO_WORDS_YET = "Type what is said"
CHANGED_EARLY = "You changed it before recognition had checked it"
CLOSING_MARKS = ".,?!;:。，？！；：、 "
SPEAKER_DASHES = tuple("-–—－")


def accept(cue: Cue) -> Cue:
    """The cue with a person's word that it is right."""
    return replace(cue, edited=True, unread=False, flagged=False, doubt=0.0, character_doubt=(), reason="")


def adjust(cue: Cue, **fields: Any) -> Cue:
    """A change that says nothing about whether the text is right, so the cue keeps its doubt."""
    if all(getattr(cue, name) == value for name, value in fields.items()):
        return cue
    return take_over(cue, **fields)


def take_over(cue: Cue, **fields: Any) -> Cue:
    """Recognition will not judge it any more, so a first reading is for a person to check."""
    if is_first_reading(cue):
        fields |= {"flagged": True, "reason": CHANGED_EARLY}
    return replace(cue, edited=True, unread=not is_reviewed(cue), **fields)


def leave_out(cue: Cue) -> Rejected:
    return Rejected(replace(cue, edited=True), LEFT_OUT_BY_HAND)


def keep_out(rejected: Rejected) -> Rejected:
    """The text with a person's word that it is no subtitle."""
    return Rejected(replace(rejected.cue, edited=True), rejected.reason)


def restore(rejected: Rejected) -> Cue:
    """That it belongs does not mean that it was read right, so it stays to be reviewed."""
    cue = replace(rejected.cue, edited=True, unread=True)
    return cue if cue.text else replace(cue, flagged=True, reason=NO_WORDS_YET)


def tidy(typed: str) -> str:
    """Blank rows are dropped, since they end a cue in most formats."""
    return "\n".join(row.strip() for row in typed.splitlines() if row.strip())


def set_text(cue: Cue, typed: str) -> Cue:
    """The text as a person typed or chose it."""
    return accept(reword(cue, typed))


def take_heard(cue: Cue, wrap: Wrap) -> Cue:
    """Subtitles on screen often end without a full stop, so such a cue keeps its own ending, and its translation."""
    part = spoken_part(cue)
    ending = cue.text[part][len(cue.text[part].rstrip(CLOSING_MARKS)) :]
    heard = wrap(cue.heard.rstrip(CLOSING_MARKS) + ending if cue.seen else cue.heard)
    return set_text(cue, cue.text[: part.start] + heard + cue.text[part.stop :])


def reword(cue: Cue, typed: str) -> Cue:
    """A change made to many lines at once. Italics and doubt stay with their characters."""
    text = tidy(typed)
    if text == cue.text:
        return cue
    if not cue.text:
        return adjust(cue, text=text, italics=())
    known = len(cue.character_doubt) == len(cue.text)
    doubts = tuple(carried(cue.character_doubt, cue.text, text)) if known else ()
    return adjust(cue, text=text, italics=italics_of(carried(slants_of(cue), cue.text, text)), character_doubt=doubts)


def set_italic(cue: Cue, italic: bool, span: tuple[int, int] | None = None) -> Cue:
    slants, (start, end) = slants_of(cue), span or (0, len(cue.text))
    return adjust(cue, italics=italics_of([italic if start <= at < end else was for at, was in enumerate(slants)]))


def is_italic(cue: Cue, span: tuple[int, int] | None = None) -> bool:
    part = slice(*span) if span else slice(None)
    return all(
        slant for slant, character in zip(slants_of(cue)[part], cue.text[part], strict=True) if character != "\n"
    )


def set_place(cue: Cue, place: Place) -> Cue:
    return adjust(cue, place=place)


def set_heard(cue: Cue, heard: str) -> Cue:
    return adjust(cue, heard=heard)


def rewrap(cue: Cue, wrap: Wrap) -> Cue:
    """Each language by itself. The rows of two speakers stay as they are."""

    def wrapped(text: str) -> str:
        rows = text.split("\n")
        return text if any(row.startswith(SPEAKER_DASHES) for row in rows[1:]) else wrap(_one_row(rows))

    return reword(cue, "\n".join(wrapped(cue.text[part]) for part in language_parts(cue.text)))


def spoken_part(cue: Cue) -> slice:
    """Of a bilingual text, the rows in the language that was heard."""
    spoken = (part for part in language_parts(cue.text) if language_of(cue.text[part]) == language_of(cue.heard))
    return next(spoken, slice(0, len(cue.text)))


def _one_row(rows: Sequence[str]) -> str:
    joined = ""
    for row in filter(None, rows):
        joined += row if not joined or (is_unspaced(joined[-1]) and is_unspaced(row[0])) else f" {row}"
    return joined


def slants_of(cue: Cue) -> list[bool]:
    """Whether each character is italic."""
    slants = [False] * len(cue.text)
    for start, end in cue.italics:
        slants[start:end] = [True] * len(slants[start:end])
    return slants


def italics_of(slants: Sequence[bool]) -> tuple[tuple[int, int], ...]:
    runs = (list(run) for italic, run in groupby(range(len(slants)), slants.__getitem__) if italic)
    return tuple((run[0], run[-1] + 1) for run in runs)
