"""Subtitles by faster-whisper with its defaults: whisper_peer.py VIDEO OUT.json cpu|cuda MODEL_FOLDER LANGUAGE"""

import ctypes
import json
import os
import sys
from importlib.metadata import distributions
from pathlib import Path

import subfuse  # noqa: F401  # It only switches telemetry off, so the libraries are imported after it.


def load_cublas() -> None:
    """CTranslate2 asks for CUDA 12's by name, and does not look in the package that holds it."""
    for package in distributions(name="nvidia-cublas-cu12"):
        for name in ("libcublasLt.so.12", "libcublas.so.12"):
            ctypes.CDLL(str(package.locate_file(f"nvidia/cublas/lib/{name}")))


def main(video: str, output: str, device: str, folder: str, language: str) -> None:
    from faster_whisper import BatchedInferencePipeline, WhisperModel
    from opencc import OpenCC

    if device == "cuda":
        load_cublas()
        model = BatchedInferencePipeline(WhisperModel(folder, device, compute_type="float16"))
    else:
        model = WhisperModel(folder, device, compute_type="int8", cpu_threads=len(os.sched_getaffinity(0)))
    segments, _ = model.transcribe(video, language=language, vad_filter=True)
    in_script = OpenCC("t2s").convert if language == "zh" else str
    cues = [
        {"start_ms": round(1000 * one.start), "end_ms": round(1000 * one.end), "text": in_script(one.text.strip())}
        for one in segments
    ]
    Path(output).write_text(json.dumps({"cues": cues}), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
