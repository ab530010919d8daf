"""How well the classifiers do on examples from a source."""

import time
from collections import defaultdict
from pathlib import Path

from subfuse.learn.classifiers.examples import Source
from subfuse.learn.classifiers.rows import READABLE
from subfuse.watch.classifiers import ImageClassifier, TextClassifier
from subfuse.watch.signs import IMAGE_THRESHOLD

CONFIDENT = 0.9


def measure(source: Source, count: int, image_model: Path, text_model: Path) -> list[str]:
    """One line for each figure."""
    shares: defaultdict[str, list[bool]] = defaultdict(list)
    images, texts = ImageClassifier(image_model), TextClassifier(text_model)
    rows = list(source.rows(count))
    began = time.process_time()
    verdicts = [images.judge(row.rgb) for row in rows]
    image_ms = 1000 * (time.process_time() - began) / count
    for row, verdict in zip(rows, verdicts, strict=True):
        shares[f"image: {row.kind} under {IMAGE_THRESHOLD}"].append(verdict.subtitle < IMAGE_THRESHOLD)
        shares[f"image: {row.kind} under 0.5"].append(verdict.subtitle < 0.5)
        if row.kind != "subtitle":
            continue
        shares[f"script: {row.script} named"].append(verdict.script == row.script)
        if row.script in READABLE:
            refused = verdict.script not in READABLE and verdict.script_confidence > CONFIDENT
            shares[f"script: latin or cjk called another, over {CONFIDENT}"].append(refused)
            if row.italic is not None:
                shares[f"italic: {'slanted' if row.italic else 'upright'} over 0.5"].append(verdict.italic > 0.5)
    for text, is_subtitle in source.texts(count):
        score = texts.judge(text)
        for limit in (0.1, 0.5):
            shares[f"text: {'subtitle' if is_subtitle else 'other'} under {limit}"].append(score < limit)
    lines = [f"{name:50} {sum(hits) / len(hits):7.2%} of {len(hits)}" for name, hits in sorted(shares.items())]
    return [*lines, f"image: {image_ms:.2f} ms of CPU time a row"]
