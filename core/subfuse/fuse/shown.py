"""A cue from the screen."""

from subfuse.subtitles.cue import Candidate, Cue
from subfuse.watch.evidence import Block
from subfuse.watch.readings import best_readings


def cue_from_block(block: Block, text: str | None = None) -> Cue:
    """`text`, if given, corrects the block's own, row for row."""
    text = block.text if text is None else text
    italics, offset = [], 0
    for row, row_text in zip(block.rows, text.split("\n"), strict=True):
        if row.italic:
            italics.append((offset, offset + len(row_text)))
        offset += len(row_text) + 1
    return Cue(
        block.id,
        block.start_ms,
        block.end_ms,
        text,
        place="top" if block.top else "bottom",
        italics=tuple(italics),
        seen=tuple(Candidate(*reading) for reading in best_readings(block.rows)),
        box=block.box,
        crop_jpeg=block.crop_jpeg,
    )
