"""A cue from the screen alone."""

from subfuse.subtitles.cue import Candidate, Cue
from subfuse.watch.evidence import Block
from subfuse.watch.readings import best_readings


def cue_from_block(block: Block) -> Cue:
    italics, offset = [], 0
    for row in block.rows:
        if row.italic:
            italics.append((offset, offset + len(row.text)))
        offset += len(row.text) + 1
    return Cue(
        block.id,
        block.start_ms,
        block.end_ms,
        block.text,
        place="top" if block.top else "bottom",
        italics=tuple(italics),
        seen=tuple(Candidate(*reading) for reading in best_readings(block.rows)),
        box=block.box,
        crop_jpeg=block.crop_jpeg,
    )
