"""The splitter (dun_oscar 4, figure 6): decides that merged readings are two subtitles, since both were said."""

from collections.abc import Sequence

from subfuse.fuse.lines import Line
from subfuse.fuse.merge import joined

# Two readings of one subtitle match the same speech. Two subtitles share at most a word at their border.
MOST_SHARED = 0.3


def split(lines: Sequence[Line]) -> list[Line]:
    result: list[Line] = []
    for line in lines:
        groups: list[list[Line]] = [[]]
        said = range(0)
        for piece in line.pieces or (line,):
            span = piece.closest.span
            if said and span and said.stop - span.start <= MOST_SHARED * min(len(said), len(span)):
                groups.append([])
            groups[-1].append(piece)
            said = span or said
        result += map(joined, groups)
    return result
