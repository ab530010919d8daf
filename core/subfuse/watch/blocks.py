"""Makes blocks of judged stacks. Subtitles in one place never overlap, and may be cut down to one language."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from subfuse.text import letters
from subfuse.watch.crops import collage
from subfuse.watch.evidence import Block, Row
from subfuse.watch.piece import Piece
from subfuse.watch.typography import as_typeset
from subfuse.watch.verdict import Verdict

# Where rows of one subtitle differ in time by less than this, it is one subtitle and not two.
SLIVER_MS = 300
# Text whose middle is above this share of the picture's height is at the top.
TOP = 0.4
# A picture this many times as wide as high was cropped around its subtitles, so none of them is "at the top".
STRIP_ASPECT = 3.5


def make_blocks(verdicts: Sequence[Verdict], aspect: float) -> list[Block]:
    def at_top(verdict: Verdict) -> bool:
        return aspect < STRIP_ASPECT and verdict.stack.box.centre_y < TOP

    blocks = [_block([v], v.stack.start_ms, v.stack.end_ms, at_top(v)) for v in verdicts if v.rejection]
    for top in (False, True):
        for run in _overlapping([v for v in verdicts if not v.rejection and at_top(v) == top]):
            sliced = (_block(shown, start_ms, end_ms, top) for shown, start_ms, end_ms in _slices(run))
            # A row that was lost and found again while another stayed makes no new subtitle.
            for _, same in groupby(sliced, lambda block: letters(block.text)):
                first, *later = same
                blocks.append(replace(first, end_ms=later[-1].end_ms) if later else first)
    return sorted(blocks, key=lambda block: (block.start_ms, not block.top))


def _overlapping(verdicts: Sequence[Verdict]) -> list[list[Verdict]]:
    runs: list[list[Verdict]] = []
    end_ms = -1
    for verdict in sorted(verdicts, key=lambda verdict: verdict.stack.start_ms):
        if verdict.stack.start_ms >= end_ms:
            runs.append([])
        runs[-1].append(verdict)
        end_ms = max(end_ms, verdict.stack.end_ms)
    return runs


def _slices(run: Sequence[Verdict]) -> Iterator[tuple[list[Verdict], int, int]]:
    """Cuts wherever a stack comes or goes, so that a row which joins another starts a new subtitle with both."""
    times = sorted({time_ms for verdict in run for time_ms in (verdict.stack.start_ms, verdict.stack.end_ms)})
    edges = [times[0]]
    for time_ms in times[1:-1]:
        if min(time_ms - edges[-1], times[-1] - time_ms) >= SLIVER_MS:
            edges.append(time_ms)
    waiting, showing = list(reversed(run)), []
    for start_ms, end_ms in pairwise([*edges, times[-1]]):
        middle_ms = (start_ms + end_ms) / 2
        while waiting and waiting[-1].stack.start_ms <= middle_ms:
            showing.append(waiting.pop())
        showing = [verdict for verdict in showing if verdict.stack.end_ms > middle_ms]
        if showing:
            yield list(showing), start_ms, end_ms


def _block(verdicts: Sequence[Verdict], start_ms: int, end_ms: int, top: bool) -> Block:
    rows: list[Piece] = []
    # A row found twice, in two boxes, counts once.
    for verdict in sorted(verdicts, key=lambda verdict: -len(verdict.stack.text) * verdict.score):
        rows += [row for row in verdict.stack.rows if not any(_covers(kept, row) for kept in rows)]
    rows.sort(key=lambda row: row.box.centre_y)
    box = rows[-1].box
    return Block(
        f"screen-{start_ms}-{box.centre_x * 1000:.0f}-{box.centre_y * 1000:.0f}",
        start_ms,
        end_ms,
        tuple(Row(as_typeset(row.characters), row.box, row.italic) for row in rows),
        collage([crop for row in rows for crop in row.crops]),
        top,
        max(verdict.score for verdict in verdicts),
        verdicts[0].rejection,
    )


def _covers(kept: Piece, row: Piece) -> bool:
    return kept.box.top < row.box.centre_y < kept.box.bottom and kept.box.left < row.box.centre_x < kept.box.right
