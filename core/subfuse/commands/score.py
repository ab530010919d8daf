"""`subfuse score`."""

import argparse
from pathlib import Path

from subfuse.commands.arguments import add_encoding, whole_number
from subfuse.commands.terminal import Display, counted
from subfuse.errors import SubfuseError

SUMMARY = "compare subtitles with a reference: character error rate, cue matches, timing"
FRAME_MS = 42  # One frame at 24 a second.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("reference", metavar="REFERENCE", type=Path, help="the right subtitles")
    parser.add_argument("result", metavar="RESULT", type=Path, help="the subtitles to judge")
    parser.add_argument(
        "--tolerance",
        metavar="MS",
        type=whole_number,
        default=FRAME_MS,
        help="how far a start or end may be off and still be on time; default %(default)s",
    )
    add_encoding(parser)


def run(chosen: argparse.Namespace) -> int:
    from subfuse.learn.scoring import score
    from subfuse.subtitles.formats import read_subtitles

    job = Display().job
    reference, result = (read_subtitles(path, chosen.encoding, job).cues for path in (chosen.reference, chosen.result))
    found = score(reference, result, chosen.tolerance)
    if not found.characters:
        raise SubfuseError(f"{chosen.reference} has no text to compare with.")
    total = f"of {found.reference_cues:,}"
    rows = {
        "Character error rate": f"{found.error_rate:.2%} ({counted(found.errors, 'error')} in {found.characters:,})",
        "Cues matched": f"{found.matched:,} {total} ({found.missed:,} missed, {found.extra:,} extra)",
        "Exact text": f"{found.exact:,} {total}",
        "On time": f"{found.on_time:,} {total} (within {chosen.tolerance} ms)",
    }
    if found.matched:
        rows["Median offset"] = f"start {found.start_offset_ms:+d} ms, end {found.end_offset_ms:+d} ms"
    for name, value in rows.items():
        print(f"{name:22}{value}")
    return 0
