"""Notices subtitles in a script that the recogniser lacks, which it would read as confident nonsense."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from subfuse.watch.classifiers import Appearance
from subfuse.watch.evidence import Block
from subfuse.watch.piece import Piece
from subfuse.watch.stacks import Stack
from subfuse.watch.verdict import Verdict


class Script(NamedTuple):
    name: str
    letters: str  # A recogniser that knows the script knows these.
    model: str | None


SCRIPTS = {
    "cjk": Script("Chinese or Japanese", "的の", "PP-OCRv6_small_rec"),
    "hangul": Script("Korean", "가", "korean_PP-OCRv5_mobile_rec"),
    "cyrillic": Script("Cyrillic", "дж", "cyrillic_PP-OCRv5_mobile_rec"),
    "greek": Script("Greek", "άή", "el_PP-OCRv5_mobile_rec"),
    "arabic": Script("Arabic", "لم", "arabic_PP-OCRv5_mobile_rec"),
    "thai": Script("Thai", "กา", "th_PP-OCRv5_mobile_rec"),
    "devanagari": Script("Devanagari", "कर", "devanagari_PP-OCRv5_mobile_rec"),
    "hebrew": Script("Hebrew", "של", None),
    "other": Script("an unknown script", "\0", None),
}
SURE = 0.8
# A row that reads this well needs a classifier this sure to be doubted: Cyrillic can pass for Latin, but little else.
WELL_READ = 0.97
CERTAIN = 0.98
# Fewer characters than this are too few to tell a script by.
SHORTEST = 3
# Once this share of the rows is in a foreign script, so are the rows that gave too little to tell.
PREVAILING = 0.6
VIETNAMESE = frozenset("ươƯƠ")
VIETNAMESE_TONE = "ệ"


def foreign_script(appearance: Appearance, piece: Piece, alphabet: frozenset[str]) -> str | None:
    script = SCRIPTS.get(appearance.script)
    if script is None or alphabet.issuperset(script.letters):
        return None
    well_read = piece.confidence > WELL_READ
    if appearance.script_confidence < (CERTAIN if well_read else SURE) or (well_read and len(piece.text) < SHORTEST):
        return None
    return appearance.script


def refuse_foreign(verdicts: Sequence[Verdict]) -> list[Verdict]:
    """Takes the rows that cannot be read out of the subtitles, and rejects them with what it would take."""
    rows = [row for verdict in verdicts if not verdict.rejection for row in verdict.stack.rows]
    prevailing = next(
        (s for s, n in Counter(r.foreign_script for r in rows).items() if n >= PREVAILING * len(rows)), None
    )
    result = []
    for verdict in verdicts:
        if verdict.rejection:
            result.append(verdict)
            continue
        for script, part in groupby(verdict.stack.rows, lambda row: row.foreign_script or prevailing):
            stack = Stack(tuple(part))
            result.append(Verdict(stack, 0.0, _needed(script)) if script else replace(verdict, stack=stack))
    return result


def notices(blocks: Sequence[Block], alphabet: frozenset[str]) -> Iterator[str]:
    reasons = Counter(block.rejection for block in blocks)
    for script in SCRIPTS:
        if count := reasons[_needed(script)]:
            yield f"Text was left out in {count} place{'s' * (count > 1)}. {_needed(script)}"
    kept = [block.text for block in blocks if not block.rejection]
    if VIETNAMESE_TONE not in alphabet and sum(not VIETNAMESE.isdisjoint(text) for text in kept) > len(kept) / 3:
        yield "The subtitles look Vietnamese. This recogniser lacks its tone marks, so every line needs checking."


def _needed(script: str) -> str:
    name, _, model = SCRIPTS[script]
    if model is None:
        return f"It is written in {name}, which Subfuse has no model for."
    return f"It is written in {name}, which needs --ocr-model PaddlePaddle/{model}_onnx."
