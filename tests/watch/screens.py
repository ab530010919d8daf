"""Watches rendered clips with the real models."""

from subfuse.job import Job
from subfuse.learn.synthetic import render
from subfuse.media.source import probe
from subfuse.options import Options
from subfuse.watch.screen import watch


def blocks_in(path, job=None, **options):
    *_, final = watch(probe(path), Options(**options), job or Job())
    return final


def subtitles(blocks):
    return [(block.start_ms, block.end_ms, block.text) for block in blocks if not block.rejection]


def assert_found(blocks, answer, within_ms=1):
    found = subtitles(blocks)
    assert [text for *_, text in found] == [cue.text for cue in answer]
    for (start_ms, end_ms, _), cue in zip(found, answer, strict=True):
        assert max(abs(start_ms - cue.start_ms), abs(end_ms - cue.end_ms)) <= within_ms, (found, cue)


def assert_read_exactly(clip, folder, within_ms=1):
    """Returns all blocks, the rejected ones too."""
    answer = render(clip, folder / "clip.mp4")
    blocks = blocks_in(folder / "clip.mp4")
    assert_found(blocks, answer, within_ms)
    return blocks
