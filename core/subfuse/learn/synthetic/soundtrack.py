"""Mixes a clip's speech with noise or music."""

import numpy as np

from subfuse.errors import SubfuseError
from subfuse.learn.synthetic.clip import Clip, Line, Sound
from subfuse.learn.synthetic.voices import SAMPLE_RATE, SPEECH_RMS, record

PENTATONIC = (0, 2, 4, 7, 9, 12, 14, 16)  # Semitones; any of them sound well together.


def soundtrack(clip: Clip) -> np.ndarray | None:
    spoken = [line for line in clip.lines if line.speech]
    if not spoken and not clip.sound:
        return None
    length = clip.duration_ms * SAMPLE_RATE // 1000
    mix = _ambience(clip.sound, length) if clip.sound else np.zeros(length)
    for line in spoken:
        start_ms, samples = _utterance(line)
        _add(mix, samples, start_ms * SAMPLE_RATE // 1000)
    return mix.clip(-1, 1).astype(np.float32)


def speech_span_ms(line: Line) -> tuple[int, int]:
    start_ms, samples = _utterance(line)
    return start_ms, start_ms + 1000 * len(samples) // SAMPLE_RATE


def _utterance(line: Line) -> tuple[int, np.ndarray]:
    if not line.speech:
        raise SubfuseError(f"The line {line.text!r} is neither shown nor spoken.")
    return max(line.start_ms + line.speech.delay_ms, 0), record(line.speech.text or line.text, line.speech.voice)


def _add(mix: np.ndarray, samples: np.ndarray, start: int) -> None:
    room = mix[start : start + len(samples)]
    room += samples[: len(room)]


def _ambience(sound: Sound, length: int) -> np.ndarray:
    rng = np.random.default_rng(sound.seed)
    samples = _music(rng, length) if sound.kind == "music" else _noise(rng, length)
    return samples * SPEECH_RMS * 10 ** (-sound.below_speech_db / 20) / samples.std()


def _noise(rng: np.random.Generator, length: int) -> np.ndarray:
    """From hiss to rumble."""
    spectrum = np.fft.rfft(rng.standard_normal(length))
    hertz = np.fft.rfftfreq(length, 1 / SAMPLE_RATE)
    return np.fft.irfft(spectrum / (hertz + 80) ** rng.uniform(0.2, 1), length)


def _music(rng: np.random.Generator, length: int) -> np.ndarray:
    """A plucked tune over a bass note in each bar."""
    beat = int(SAMPLE_RATE * rng.uniform(0.25, 0.5))
    key_hertz = rng.uniform(200, 300)
    seconds = np.arange(4 * beat) / SAMPLE_RATE
    envelope = np.minimum(seconds * 100, 1) * np.exp(-2.5 * seconds) * np.linspace(1, 0, len(seconds))
    mix = np.zeros(length)
    for number, start in enumerate(range(0, length, beat)):
        for octave in (1, 0.5) if number % 4 == 0 else (1,):
            phase = 2 * np.pi * key_hertz * octave * 2 ** (rng.choice(PENTATONIC) / 12) * seconds
            _add(mix, envelope * sum(np.sin(k * phase) / k**2 for k in range(1, 5)), start)
    return mix
