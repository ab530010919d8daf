"""Subtitles by RapidOCR's own pipeline on a band of the picture: rapidocr_peer.py VIDEO OUT.json cpu|cuda TOP BOTTOM"""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import av
from rapidfuzz.distance import Levenshtein

import subfuse  # noqa: F401  # It only switches telemetry off, so ONNX Runtime is imported after it.

STEP_MS = 200
SAME_TEXT = 0.6  # Readings of one murky subtitle are more alike than this, and neighbouring subtitles seldom are.
LONGEST_GAP_MS = 700  # Between two readings of one subtitle, so it may be missed twice in a row.
FEWEST_READINGS = 2  # A single one is a misreading, or scenery.
MORE_THAN_STROKES = re.compile(r"[^\W\d_Iil]")  # Railings are read as "1111" or "II".


def open_reader(device: str) -> Any:
    """Its defaults suit scanned pages. They would enlarge and pad a band, and check whether each row is upside down."""
    import onnxruntime
    from rapidocr import RapidOCR

    if device == "cuda":
        onnxruntime.preload_dlls()
    return RapidOCR(
        params={
            "Global.log_level": "error",
            "Global.use_cls": False,
            "Global.use_vertical_padding": False,
            "Det.limit_type": "max",
            "Det.limit_side_len": 960,
            "EngineConfig.onnxruntime.enable_cpu_mem_arena": True,
            "EngineConfig.onnxruntime.use_cuda": device == "cuda",
            # The default tries every kernel for each new width of row.
            "EngineConfig.onnxruntime.cuda_ep_cfg.cudnn_conv_algo_search": "HEURISTIC",
        }
    )


def readings(reader: Any, video: str, top: float, bottom: float) -> Iterator[tuple[int, str]]:
    with av.open(video) as container:
        container.streams.video[0].thread_type = "AUTO"
        converter = av.video.reformatter.VideoReformatter()
        due_ms = 0
        for frame in container.decode(video=0):
            if (ms := round(1000 * frame.time)) >= due_ms:
                due_ms = (ms // STEP_MS + 1) * STEP_MS
                picture = converter.reformat(frame, format="bgr24").to_ndarray()
                band = picture[round(top * frame.height) : round(bottom * frame.height)]
                rows = getattr(reader(band), "txts", None) or ()
                yield ms, "\n".join(filter(MORE_THAN_STROKES.search, rows))


def merged(timed_texts: Iterable[tuple[int, str]]) -> list[dict[str, int | str]]:
    """A cue for each run of like readings, with the commonest of them as its text."""
    runs: list[list[tuple[int, str]]] = []
    ongoing: list[list[tuple[int, str]]] = []
    for ms, text in timed_texts:
        if not text:
            continue
        ongoing = [run for run in ongoing if ms - run[-1][0] <= LONGEST_GAP_MS]
        alike = (run for run in ongoing if Levenshtein.normalized_similarity(text, _commonest(run)) >= SAME_TEXT)
        if run := next(alike, None):
            run.append((ms, text))
        else:
            runs.append([(ms, text)])
            ongoing.append(runs[-1])
    return [
        {"start_ms": run[0][0], "end_ms": run[-1][0] + STEP_MS, "text": _commonest(run)}
        for run in runs
        if len(run) >= FEWEST_READINGS
    ]


def _commonest(run: list[tuple[int, str]]) -> str:
    return Counter(text for _, text in run).most_common(1)[0][0]


def main(video: str, output: str, device: str, top: str, bottom: str) -> None:
    reader = open_reader(device)
    cues = merged(readings(reader, video, float(top), float(bottom)))
    # RapidOCR would fall back on the processor, and be timed there.
    if device == "cuda" and "CUDAExecutionProvider" not in reader.text_det.session.session.get_providers():
        sys.exit("RapidOCR cannot use CUDA here: it needs an NVIDIA card and onnxruntime-gpu.")
    Path(output).write_text(json.dumps({"cues": cues}), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
