"""Numbered random videos, each with a file of its right cues."""

import json
import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from subfuse.errors import SubfuseError
from subfuse.learn.synthetic.clip import Clip
from subfuse.learn.synthetic.dialogue import LONGEST_COLUMNS, random_lines
from subfuse.learn.synthetic.fonts import SANS, TEST_FAMILIES, VALIDATION_FAMILIES, Font, installed
from subfuse.learn.synthetic.sentences import Part, Sentence, columns, read_sentences, within
from subfuse.learn.synthetic.staging import random_clip
from subfuse.learn.synthetic.subtitles import FADE_MS
from subfuse.learn.synthetic.video import render
from subfuse.learn.synthetic.voices import KOKORO_VOICES, TEST_VOICES, VALIDATION_VOICES

BILINGUAL_SHARE = 0.12
BILINGUAL_COLUMNS = 44  # Each language has one row only.
FEWEST_PAIRS = 20  # Fewer would repeat themselves.


@dataclass(frozen=True)
class Stock:
    """What clips are drawn from. Sentences and voices are listed by language."""

    sentences: dict[str, list[Sentence]]
    fonts: Sequence[Font]
    voices: dict[str, list[str]]

    @classmethod
    def gather(cls, files: Sequence[Path], part: Part = "all", speech: bool = False) -> "Stock":
        """The parts "train", "validation" and "test" share no sentence, font family or voice."""
        sentences: dict[str, list[Sentence]] = {}
        for sentence in read_sentences(files, part):
            language = sentence.language
            if columns(sentence.text) <= LONGEST_COLUMNS.get(language, 0) and SANS.covers(sentence.text):
                sentences.setdefault(language, []).append(sentence)
        if not sentences:
            raise SubfuseError("The text files have too few Mandarin or English sentences as short as a subtitle.")
        fonts = [font for font in installed() if within(part, font.family, TEST_FAMILIES, VALIDATION_FAMILIES)]
        voices = {
            language: [voice for voice in voices if speech and within(part, voice, TEST_VOICES, VALIDATION_VOICES)]
            for language, voices in KOKORO_VOICES.items()
        }
        return cls(sentences, fonts, voices)

    def clip(self, seed: int | str, duration_ms: int, look: int = 0, rough_share: float = 0.25) -> Clip:
        """Clips that differ only in `look` have the same lines and recordings."""
        rng = random.Random(seed)
        language = rng.choice(sorted(self.sentences))
        sentences = self.sentences[language]
        pairs = []
        if rng.random() < BILINGUAL_SHARE:
            translated = (sentence for sentence in sentences if sentence.translation)
            pairs = [s for s in translated if max(columns(s.text), columns(s.translation)) <= BILINGUAL_COLUMNS]
        bilingual = len(pairs) >= FEWEST_PAIRS
        lines = random_lines(rng, pairs if bilingual else sentences, duration_ms, bilingual, self.voices[language])
        return random_clip(random.Random(f"{seed} {look}"), lines, duration_ms, self.fonts, sentences, rough_share)


def write_case(clip: Clip, video: Path) -> None:
    """The answer goes beside the video, as JSON."""
    video.parent.mkdir(parents=True, exist_ok=True)
    cues = render(clip, video)
    frames = 2 if clip.encoding.reuploads else 1
    fading_ms = FADE_MS if any(line.effect == "fade" for line in clip.lines) else 0
    case = {
        "about": describe(clip),
        "video": video.name,
        "args": [],
        "tolerance_ms": max(math.ceil(frames * 1000 / clip.encoding.fps) + 2, fading_ms),
        "cues": [
            {key: getattr(cue, key) for key in ("start_ms", "end_ms", "text", "source", "place", "italics", "heard")}
            for cue in cues
        ],
    }
    video.with_suffix(".json").write_text(json.dumps(case, ensure_ascii=False, indent=1), encoding="utf-8")


def describe(clip: Clip) -> str:
    look, encoding = clip.look, clip.encoding
    traits: dict[str, object] = {
        f"{encoding.width}x{encoding.height}": True,
        f"{Path(look.font.file).stem} {look.size} px": True,
        "rough": encoding.reuploads,
        "bilingual": look.later_rows,
        "italic": look.italic,
        "dark text": sum(look.fill) < sum(look.outline_colour),
        "box": look.box,
        "no outline": not look.outline,
        "top": any(line.look for line in clip.lines),
        "glare": any(line.glare for line in clip.lines),
        "gaps": not all(line.shown for line in clip.lines),
        **{str(line.effect): line.effect != "none" for line in clip.lines if line.shown},
        **{str(other.kind): True for other in clip.others},
    }
    return ", ".join(trait for trait, present in traits.items() if present)
