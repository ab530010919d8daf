"""Notices subtitles in a script that the recogniser lacks, which it would read as confident nonsense."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from subfuse.text import letters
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
# How sure the classifier must be of a foreign script, by how well the row read.
SURE_WHEN_READ = ((0.97, 0.98), (0.5, 0.8), (0.0, 0.5))
# A row tells its own script if the classifier is this sure, and it has this many bytes of letters in UTF-8.
CLEAR = 0.9
CLEAR_BYTES = 10
# Once this share of the text is in a foreign script, so are the rows that are too short to tell.
PREVAILING = 0.4
VIETNAMESE = frozenset("ươƯƠ")
VIETNAMESE_TONE = "ệ"


def foreign_script(appearance: Appearance, read_confidence: float, alphabet: frozenset[str]) -> str | None:
    script = SCRIPTS.get(appearance.script)
    if script is None or alphabet.issuperset(script.letters):
        return None
    needed = next(sure for confidence, sure in SURE_WHEN_READ if read_confidence >= confidence)
    return appearance.script if appearance.script_confidence >= needed else None


def is_clear(appearance: Appearance, piece: Piece) -> bool:
    return appearance.script_confidence > CLEAR and len(letters(piece.text).encode()) >= CLEAR_BYTES


def refuse_foreign(verdicts: Sequence[Verdict]) -> list[Verdict]:
    """Takes the rows that cannot be read out of the subtitles, and rejects them with what it would take."""
    widths: defaultdict[str | None, float] = defaultdict(float)
    for row in (row for verdict in verdicts if not verdict.rejection for row in verdict.stack.rows):
        widths[row.foreign_script] += row.box.width
    prevailing = next((s for s, width in widths.items() if s and width >= PREVAILING * sum(widths.values())), None)

    def script_of(row: Piece) -> str | None:
        return None if row.script_is_clear and not row.foreign_script else prevailing or row.foreign_script

    result = []
    for verdict in verdicts:
        if verdict.rejection:
            result.append(verdict)
            continue
        for script, part in groupby(verdict.stack.rows, script_of):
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
