"""Cuts SRT and VTT text into cues.

pysrt and pysubs2 both skip or misread cues of files that people typed, and name no line, so reading is done here.
Only a line of times starts a cue: numbers and blank lines may be missing or doubled.
"""

import re
from dataclasses import dataclass
from itertools import pairwise

from subfuse.subtitles.formats.entry import WORD_JOINER
from subfuse.subtitles.formats.times import TIME, BadLine, milliseconds

_ARROW = r"(?:[-–—]{1,3} ?[>＞]|→)"
_TIMES_LINE = re.compile(rf"\s*({TIME})\s*{_ARROW}\s*({TIME})(\s.*)?")
# What a damaged line of times still has: it starts with a full time, or has an arrow beside part of one.
_CLOCK = r"\d[:：]\d\d?[:：.,，]\d"
_LOOKS_LIKE_TIMES = re.compile(rf"\s*\d{{1,4}}:\d\d:\d\d[,.]\d|(?=.*{_ARROW})(?=.*{_CLOCK})")
_NUMBER = re.compile(r"\s*#?(\d{1,9})[.)]?\s*")
_VTT_ASIDE = re.compile(r"NOTE(\s|$)|(STYLE|REGION)\s*$|WEBVTT")


@dataclass(frozen=True)
class Block:
    line: int  # Of the times, from 1.
    start_ms: int
    end_ms: int
    label: str  # SRT's number, or VTT's identifier.
    settings: str  # What follows the times.
    rows: tuple[str, ...]
    asides: tuple[str, ...]  # The VTT comments that follow it.


def split_blocks(text: str, is_vtt: bool) -> tuple[str, list[Block]]:
    """What stands above the first cue, and the cues."""
    lines = text.split("\n")
    times = {index: found for index, line in enumerate(lines) if (found := _TIMES_LINE.fullmatch(line))}
    labels: dict[int, int] = {}  # From a line of times to the line where its cue begins.
    previous = -1
    for index in times:
        numbered = previous < 0 or labels[previous] < previous
        labels[index] = _label_line(lines, previous, index, numbered, is_vtt)
        previous = index

    header_end = next(iter(labels.values()), len(lines))
    _rows_and_asides(lines, 0, header_end, "0", is_vtt)  # Only to refuse a broken first cue, which lies in here.
    blocks = []
    for index, following in pairwise([*times, len(lines)]):
        label = lines[labels[index]].strip() if labels[index] < index else ""
        rows, asides = _rows_and_asides(lines, index + 1, labels.get(following, following), label, is_vtt)
        start, end, settings = times[index].groups("")
        start_ms, end_ms = milliseconds(start, index + 1), milliseconds(end, index + 1)
        _check_settings(settings, index + 1)
        blocks.append(Block(index + 1, start_ms, end_ms, label, settings.strip(), rows, asides))
    return "\n".join(lines[:header_end]).strip(), blocks


def unlike_times(markup: str) -> str:
    """Keeps a row that quotes a time from being read as the start of a cue."""
    return "\n".join(
        re.sub("[:：]", rf"\g<0>{WORD_JOINER}", row) if _LOOKS_LIKE_TIMES.match(row) else row
        for row in markup.split("\n")
    )


def _label_line(lines: list[str], previous: int, index: int, numbered: bool, is_vtt: bool) -> int:
    """Tells the next cue's number from a last row such as "1998"."""
    above = next((i for i in range(index - 1, previous, -1) if lines[i].strip()), None)
    if above is None:
        return index
    touches_times = above == index - 1
    opens_paragraph = above == 0 or not lines[above - 1].strip()
    if _NUMBER.fullmatch(lines[above]):
        is_label = touches_times + opens_paragraph + numbered >= 2
    else:
        is_label = is_vtt and touches_times and opens_paragraph and above > 0 and not _VTT_ASIDE.match(lines[above])
    return above if is_label else index


def _rows_and_asides(
    lines: list[str], start: int, end: int, label: str, is_vtt: bool
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    rows: list[str] = []
    asides: list[list[str]] = []
    in_aside = False
    for index in range(start, end):
        line = lines[index].rstrip(" \t")
        if not line.strip():
            continue
        if index == 0 or not lines[index - 1].strip():
            in_aside = is_vtt and bool(_VTT_ASIDE.match(line))
            if in_aside:
                asides.append([])
            elif _is_next_number(line, label) and (rows or start == 0):
                _refuse_cue_without_times(lines, index, end)
        if _LOOKS_LIKE_TIMES.match(line) and not (in_aside and "-->" not in line):
            raise BadLine(index + 1, "has times that cannot be read", line)
        (asides[-1] if in_aside else rows).append(line)
    return tuple(rows), tuple("\n".join(aside) for aside in asides)


def _is_next_number(line: str, label: str) -> bool:
    number, last = _NUMBER.fullmatch(line), _NUMBER.fullmatch(label)
    return bool(number and last and int(number[1]) == int(last[1]) + 1)


def _refuse_cue_without_times(lines: list[str], number_index: int, end: int) -> None:
    if number_index + 1 < end and lines[number_index + 1].strip():
        raise BadLine(number_index + 2, "should hold a cue's times", lines[number_index + 1])
    raise BadLine(number_index + 1, "numbers a cue that has no times", lines[number_index])


def _check_settings(settings: str, line: int) -> None:
    if not all(re.fullmatch(r"[A-Za-z]\w*:\S+", setting) for setting in settings.split()):
        raise BadLine(line, "has text after its times, which belongs on the next line", settings)
