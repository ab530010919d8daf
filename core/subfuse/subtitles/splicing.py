"""Edits that change how many cues there are: insert, split and merge."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from subfuse.bilingual import language_of, language_parts
from subfuse.errors import SubfuseError
from subfuse.subtitles.cue import Candidate, Cue
from subfuse.subtitles.differences import counterpart
from subfuse.subtitles.edits import (
    CLOSING_MARKS,
    SPEAKER_DASHES,
    Wrap,
    adjust,
    italics_of,
    reword,
    rewrap,
    slants_of,
    spoken_part,
    take_over,
)
from subfuse.subtitles.formats.entry import SPLIT_MARK
from subfuse.subtitles.lines import Changes, Lines, is_reviewed
from subfuse.subtitles.timing import FrameGrid
from subfuse.text import is_unspaced

NEW_CUE_MS = 2000  # About what a row takes to say.
LEAST_ROOM_MS = 300  # With less room than this, a new cue is better laid over the next and moved by hand.
CLAUSE_PULL = 0.2  # Of a text's length. A cut goes this far out of its way to fall at the end of a clause.


def insert(lines: Lines, start_ms: int, gap_ms: int = 0) -> Cue:
    """An empty cue from that time on. It ends before the next one begins."""
    end_ms = start_ms + NEW_CUE_MS
    ends = (cue.start_ms - gap_ms for cue in lines.cues_during(start_ms, end_ms + gap_ms))
    end_ms = min((time_ms for time_ms in ends if time_ms >= start_ms + LEAST_ROOM_MS), default=end_ms)
    return Cue(secrets.token_hex(4), start_ms, end_ms, "", edited=True, unread=True)


def split(
    cue: Cue, grid: FrameGrid, at: int | None = None, time_ms: int | None = None, gap_ms: int = 0
) -> tuple[Cue, Cue]:
    """Cuts before the character `at` and at that time. Either follows from the other, and both from the middle.

    Each language of a bilingual cue is cut, unless `at` lies between them.
    """
    text, length_ms = cue.text, cue.end_ms - cue.start_ms
    parts = language_parts(text)
    at = at if at and at < len(text) else None
    if not all(_breaks(text[part]) and at not in (part.start, part.stop) for part in parts):
        parts = [slice(0, len(text))]
    leading = next((part for part in parts if at and part.start < at < part.stop), parts[0])
    if at is None:
        at = _break_near(text, leading, 0.5 if time_ms is None else (time_ms - cue.start_ms) / max(length_ms, 1))
    share = (at - leading.start) / (leading.stop - leading.start) if at < leading.stop else 0.5
    time_ms = grid.nearest(cue.start_ms + round(length_ms * share) if time_ms is None else time_ms)
    if not cue.start_ms < time_ms < cue.end_ms:
        raise SubfuseError("The line is too short to split there.")
    cuts = [(part, at if part == leading else _break_near(text, part, share)) for part in parts]
    first = _excerpt(cue, [slice(part.start, cut) for part, cut in cuts])
    second = _excerpt(cue, [slice(cut, part.stop) for part, cut in cuts])
    end_ms = time_ms - gap_ms if time_ms - gap_ms > cue.start_ms else time_ms
    second_id = _root_id(cue) + SPLIT_MARK + secrets.token_hex(4)
    return adjust(first, end_ms=end_ms), replace(adjust(second, start_ms=time_ms), id=second_id)


def merge(cues: Sequence[Cue], wrap: Wrap) -> Changes:
    """The first takes in the others, with their evidence and the worst of their doubts."""
    first, worst = cues[0], max(map(take_over, cues), key=lambda cue: (cue.flagged, cue.doubt))
    readings = [cue.seen[0] for cue in cues if cue.seen]
    seen = "\n".join(readings[at].text[part] for at, part in _reading_order([each.text for each in readings]))
    pieces = [(cues[at], part) for at, part in _reading_order([cue.text for cue in cues])]
    joints = [*(_joint(*one, *other) for one, other in pairwise(pieces)), ""]
    doubts = [d for cue, part in pieces for d in (*(cue.character_doubt or [0.0] * len(cue.text))[part], 0.0)][:-1]
    joined = replace(
        next((cue for cue in cues if cue.seen), first),
        id=first.id,
        start_ms=first.start_ms,
        end_ms=max(cue.end_ms for cue in cues),
        text="".join(cue.text[part] + joint for (cue, part), joint in zip(pieces, joints, strict=True)),
        italics=_italics_across(pieces),
        heard=" ".join(cue.heard for cue in cues if cue.heard),
        seen=(Candidate(seen, min(each.confidence for each in readings)),) if readings else (),
        doubt=worst.doubt,
        character_doubt=tuple(doubts) if any(doubts) else (),
        flagged=worst.flagged,
        reason=worst.reason,
        edited=True,
        unread=not all(map(is_reviewed, cues)),
    )
    return {first.id: rewrap(reword(joined, joined.text), wrap)} | dict.fromkeys(cue.id for cue in cues[1:])


def _root_id(cue: Cue) -> str:
    return cue.id.partition(SPLIT_MARK)[0]


def _reading_order(texts: Sequence[str]) -> list[tuple[int, slice]]:
    """Parts, each with its text's number. Of bilingual texts, all of one language come before those of the other."""
    parts = [(number, part) for number, text in enumerate(texts) for part in language_parts(text)]
    if len({number for number, part in parts if part.start}) < 2:  # One row in another script may be only a name.
        return parts
    by_language: dict[str | None, list[tuple[int, slice]]] = {}
    for number, part in parts:
        by_language.setdefault(language_of(texts[number][part]), []).append((number, part))
    return [part for same in by_language.values() for part in same]


def _joint(cue: Cue, part: slice, following: Cue, following_part: slice) -> str:
    """Two Chinese lines are two clauses, which a space keeps apart. The halves of a split may have been one."""
    before, after = cue.text[part], following.text[following_part]
    bare = before[-1:].isalnum() and is_unspaced(before[-1]) and not after.startswith(SPEAKER_DASHES)
    return " " if bare and language_of(before) == language_of(after) and _root_id(cue) != _root_id(following) else "\n"


def _italics_across(pieces: Sequence[tuple[Cue, slice]]) -> tuple[tuple[int, int], ...]:
    """For the pieces in a row, with one character between each and the next."""
    runs = [slants_of(cue)[part] for cue, part in pieces]
    return italics_of([slant for run in runs for slant in (*run, all(run))][:-1])


def _breaks(text: str) -> list[int]:
    rows = [at for at, character in enumerate(text) if at and character == "\n"]
    words = [at for at in range(1, len(text)) if text[at] == " " or (is_unspaced(text[at]) and text[at].isalnum())]
    return rows or words


def _break_near(text: str, part: slice, share: float) -> int:
    def cost(at: int) -> float:
        ends_clause = own[at - 1] in CLOSING_MARKS or (own[at] == " " and is_unspaced(own[at - 1]))
        return abs(at / len(own) - share) - CLAUSE_PULL * ends_clause

    own = text[part]
    return part.start + min(_breaks(own), key=cost, default=len(own))


def _excerpt(cue: Cue, parts: Sequence[slice]) -> Cue:
    """Those parts of its text, one under the other, with their share of the evidence."""

    def cut(evidence: str, whole: slice) -> list[str]:
        """The evidence stands for `whole` of the text."""

        def place(at: int) -> int:
            if at <= whole.start or at >= whole.stop:
                return 0 if at <= whole.start else len(evidence)
            return counterpart(cue.text[whole], evidence, at - whole.start, at - whole.start).start

        return [piece for part in parts if (piece := evidence[place(part.start) : place(part.stop)].strip())]

    seen: dict[str, Candidate] = {}
    everything = slice(0, len(cue.text))
    for candidate in cue.seen:
        text = "\n".join(cut(candidate.text, everything))
        seen.setdefault(text, replace(candidate, text=text))
    spoken = spoken_part(cue) if len(parts) > 1 else everything
    doubts = [doubt for part in parts for doubt in (*cue.character_doubt[part], 0.0)][:-1]
    excerpt = replace(
        cue,
        text="\n".join(cue.text[part] for part in parts),
        italics=_italics_across([(cue, part) for part in parts]),
        character_doubt=tuple(doubts) if cue.character_doubt else (),
        heard=" ".join(cut(cue.heard, spoken)),
        seen=tuple(seen.values()),
    )
    return reword(excerpt, excerpt.text)
