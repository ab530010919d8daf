"""Cues as JSON, for other programs."""

from collections.abc import Sequence
from dataclasses import dataclass

from subfuse.subtitles.cue import Candidate, Cue, Place, Source
from subfuse.subtitles.formats.entry import Look
from subfuse.subtitles.records import json_in_parts, parse_json, validated


@dataclass(frozen=True)
class _Row:
    start_ms: int
    end_ms: int
    text: str
    source: Source = "screen"
    doubt: float = 0.0
    flagged: bool = False
    heard: str = ""
    seen: tuple[str, ...] = ()
    reason: str = ""
    place: Place = "bottom"
    italics: tuple[tuple[int, int], ...] = ()


@dataclass(frozen=True)
class _Rows:
    cues: tuple[_Row, ...]


def parse(text: str) -> list[Cue]:
    """Raises ValueError. The readings' confidence is not in the file, and comes back as 0."""
    return [_cue(number, row) for number, row in enumerate(validated(_Rows, parse_json(text)).cues, 1)]


def render(cues: Sequence[Cue]) -> str:
    return "".join(json_in_parts(_Rows(tuple(map(_row, sorted(cues, key=lambda cue: cue.start_ms))))))


def cannot_show(look: Look) -> set[str]:
    lost = {"bold": look.bold, "underlining": look.underline, "strike-through": look.strikeout, "colours": look.colour}
    return {name for name, is_lost in lost.items() if is_lost}


def _cue(number: int, row: _Row) -> Cue:
    fields = dict(vars(row))
    fields["seen"] = tuple(Candidate(reading, 0.0) for reading in row.seen)
    return Cue(f"cue-{number}", **fields)


def _row(cue: Cue) -> _Row:
    fields = {name: getattr(cue, name) for name in _Row.__annotations__}
    fields["seen"] = tuple(candidate.text for candidate in cue.seen)
    return _Row(**fields)
