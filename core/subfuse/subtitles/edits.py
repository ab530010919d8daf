"""What a person can do to a line. Each edit returns the line as it should be from now on."""

from dataclasses import replace
from itertools import groupby

from subfuse.subtitles.carrying import carried
from subfuse.subtitles.cue import Cue, Rejected

LEFT_OUT_BY_HAND = "You left it out"
NO_WORDS_YET = "Type what is said"


def accept(cue: Cue) -> Cue:
    """The cue with a person's word that it is right."""
    return replace(cue, edited=True, flagged=False, doubt=0.0, character_doubt=(), reason="")


def leave_out(cue: Cue) -> Rejected:
    return Rejected(replace(cue, edited=True), LEFT_OUT_BY_HAND)


def keep_out(rejected: Rejected) -> Rejected:
    """The text with a person's word that it is no subtitle."""
    return Rejected(replace(rejected.cue, edited=True), rejected.reason)


def restore(rejected: Rejected) -> Cue:
    cue = accept(rejected.cue)
    return cue if cue.text else replace(cue, flagged=True, reason=NO_WORDS_YET)


def set_text(cue: Cue, typed: str) -> Cue | Rejected:
    """Blank rows are dropped, since they end a cue in most formats. With no text at all, the cue is left out."""
    text = "\n".join(row.strip() for row in typed.splitlines() if row.strip())
    if not text:
        return leave_out(cue)
    return replace(accept(cue), text=text, italics=_carried_italics(cue, text))


def _carried_italics(cue: Cue, text: str) -> tuple[tuple[int, int], ...]:
    if not (cue.italics and cue.text):
        return ()
    was = [any(start <= at < end for start, end in cue.italics) for at in range(len(cue.text))]
    slants = carried(was, cue.text, text)
    runs = (list(run) for italic, run in groupby(range(len(text)), slants.__getitem__) if italic)
    return tuple((run[0], run[-1] + 1) for run in runs)
