"""Scores voice activity with pyannote's segmentation model."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from subfuse.cores import cores
from subfuse.job import Job
from subfuse.media.audio import SAMPLE_RATE, SAMPLES_PER_MS, Sound
from subfuse.models import model_folder
from subfuse.onnx_session import open_session
from subfuse.options import Options

ONNX_MODEL = "onnx-community/pyannote-segmentation-3.0"
ONNX_FILE = "onnx/model.onnx"
FINDING_VOICES = "Finding voices"
FRAME_MS = 10
FRAME = FRAME_MS * SAMPLES_PER_MS
# The model is unsure at a chunk's ends, where it lacks context, so neighbouring chunks overlap. In samples.
MARGIN = SAMPLE_RATE // 2
CORES_PER_THREAD = 4  # The eye has the others.


@dataclass(frozen=True)
class VoiceModel:
    """`score` turns `chunk` samples into the probability of speech at evenly spaced times."""

    score: Callable[[np.ndarray], np.ndarray]
    file: Path
    chunk: int = 10 * SAMPLE_RATE


def open_voice_model(options: Options, job: Job) -> VoiceModel:
    if options.vad == "pyannote":
        from subfuse.listen.pyannote_voice import open_pyannote

        return VoiceModel(*open_pyannote(options.vad_model, options.device, job))
    # The model is a small recurrent one, which neither a GPU nor more threads speed up on one chunk.
    folder = model_folder(options.vad_model or ONNX_MODEL, [ONNX_FILE], job)
    session = open_session(folder / ONNX_FILE, "cpu", threads=1)

    def score(samples: np.ndarray) -> np.ndarray:
        log_probabilities = session.run(None, {session.get_inputs()[0].name: samples[None, None]})[0]
        return 1 - np.exp(log_probabilities[0, :, 0])  # Class 0 is "nobody speaks".

    return VoiceModel(score, folder / ONNX_FILE)


def voice_scores(sound: Sound, model: VoiceModel, job: Job) -> np.ndarray:
    """The probability of speech in each `FRAME_MS` of the sound."""
    scores = np.zeros(sound.length // FRAME, np.float32)
    frames, margin = model.chunk // FRAME, MARGIN // FRAME
    firsts = range(0, max(len(scores) - 2 * margin, 1), frames - 2 * margin)

    def score_chunk(first: int, samples: np.ndarray) -> None:
        if samples.any():
            coarse = model.score(samples)
            fine = np.interp(np.linspace(-1, len(coarse), frames), np.arange(len(coarse)), coarse)
            start, end = (margin if first else 0), (frames if first == firsts[-1] else frames - margin)
            target = scores[first + start : first + end]
            target[:] = fine[start : start + len(target)]

    threads = max(cores() // CORES_PER_THREAD, 1)
    with ThreadPoolExecutor(threads) as pool:
        for number in range(0, len(firsts), threads):
            job.progress(FINDING_VOICES, number / len(firsts))
            group = firsts[number : number + threads]
            list(pool.map(score_chunk, group, [sound.read(first * FRAME, model.chunk) for first in group]))
    job.progress(FINDING_VOICES, 1)
    return scores
