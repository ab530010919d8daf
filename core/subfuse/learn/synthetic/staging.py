"""Draws a whole clip around given lines at random: picture, look, effects, other text and encoding."""

import random
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import get_args

from subfuse.errors import SubfuseError
from subfuse.learn.synthetic import labels
from subfuse.learn.synthetic.clip import (
    Background,
    Clip,
    Effect,
    Encoding,
    Line,
    Look,
    OtherText,
    Reupload,
    Sound,
    TextKind,
)
from subfuse.learn.synthetic.fonts import Font, pick
from subfuse.learn.synthetic.looks import random_look
from subfuse.learn.synthetic.sentences import Sentence, wrapped

SIZES = {(640, 360): 4, (854, 480): 2, (1280, 720): 2, (640, 480): 1, (406, 720): 1.5, (960, 128): 0.7}
RATES = (24, 25, 25, 30, Fraction(24000, 1001), Fraction(30000, 1001), 15)
EFFECTS: dict[Effect, float] = {"none": 16, "fade": 2, "karaoke": 1, "typed": 1}
OTHER_TEXT_SHARE = 0.13  # Of clips, for each kind.
GLARE_SHARE = 0.04  # Of spoken lines.


def random_clip(
    rng: random.Random,
    lines: Sequence[Line],
    duration_ms: int,
    fonts: Sequence[Font],
    chatter: Sequence[Sentence],
    rough_share: float = 0.25,
) -> Clip:
    """`chatter` is for tickers and comments. A rough clip is a small, much-copied upload."""
    width, height = rng.choices(list(SIZES), list(SIZES.values()))[0]
    strip = width > 4 * height
    size = round(rng.uniform(24, 36) if strip else min(width, height) * rng.uniform(0.048, 0.08))
    encoding = Encoding(width, height, rng.choice(RATES), rng.randint(19, 29))
    language = chatter[0].language
    if rng.random() < rough_share:
        scale = min(rng.uniform(12, 17) / size, 1)
        encoding = replace(encoding, reuploads=(Reupload(scale, rng.randint(28, 33)), Reupload(1, rng.randint(31, 37))))
    look = _look(rng, lines, fonts, size)
    effect = rng.choices(list(EFFECTS), list(EFFECTS.values()))[0]
    widest = min(round(1.7 * width / size), rng.randint(38, 60))
    top_from_ms = rng.choices([duration_ms, duration_ms // 2, 0], [17, 2, 1])[0]
    staged = []
    for line in lines:
        if line.shown:
            text = line.text if look.later_rows else wrapped(line.text, widest)
            place = replace(look, place="top") if line.start_ms >= top_from_ms else None
            line = replace(line, text=text, effect=effect, look=place)
            if line.speech and (length := len(text.split("\n")[0])) > 5 and rng.random() < GLARE_SHARE:
                first = rng.randrange(1, length - 3)
                line = replace(line, glare=(first, first + (1 if language == "zh" else 3)))
        staged.append(line)
    # The top edge belongs to either the subtitles or the text that usually sits there.
    crowded = ("logo", "clock", "comments") if top_from_ms < duration_ms else ()
    kinds = [k for k in get_args(TextKind) if not strip and k not in crowded and rng.random() < OTHER_TEXT_SHARE]
    if "ticker" in kinds:
        look = replace(look, margin=max(look.margin, 0.085))
    others = tuple(_other_text(rng, kind, duration_ms, chatter) for kind in kinds)
    sound = Sound(rng.choice(["noise", "music"]), rng.uniform(6, 35), rng.getrandbits(32))
    spoken = any(line.speech for line in lines)
    return Clip(
        duration_ms, tuple(staged), look, others, _background(rng, duration_ms), encoding, sound if spoken else None
    )


def _look(rng: random.Random, lines: Sequence[Line], fonts: Sequence[Font], size: int) -> Look:
    def font_for(text: str) -> Font:
        if font := pick([font for font in fonts if not font.slanted], text, rng):
            return font
        raise SubfuseError(f"No installed font has all the characters of {text[:40]!r}.")

    look = replace(random_look(rng, font_for("".join(line.text for line in lines)), size), italic=rng.random() < 0.08)
    if translations := "".join(line.text.partition("\n")[2] for line in lines):
        smaller = round(size * rng.uniform(0.7, 1))
        look = replace(look, later_rows=replace(look, font=font_for(translations), size=smaller))
    return look


def _background(rng: random.Random, duration_ms: int) -> Background:
    def moments(every_ms: float) -> tuple[int, ...]:
        return tuple(sorted(rng.randrange(duration_ms) for _ in range(int(duration_ms / every_ms + rng.random()))))

    return Background(
        seed=rng.getrandbits(32),
        tone=rng.choice(["any", "any", "any", "any", "bright", "dark"]),
        detail=rng.uniform(0.2, 1),
        pan=rng.choice([0, 0.01, 0.04, 0.12]),
        objects=rng.randint(0, 4),
        grain=rng.choice([0, 0, 0, 3]),
        cuts_ms=moments(rng.uniform(2500, 9000)),
        flashes_ms=moments(4000) if rng.random() < 0.12 else (),
    )


def _other_text(rng: random.Random, kind: TextKind, duration_ms: int, chatter: Sequence[Sentence]) -> OtherText:
    language = chatter[0].language
    start_ms = rng.randrange(max(duration_ms - 4000, 1))
    match kind:
        case "logo":
            return OtherText(kind, labels.station(rng, language), at=(rng.uniform(0.78, 0.86), rng.uniform(0.06, 0.1)))
        case "watermark":
            return OtherText(kind, labels.address(rng, language), at=(rng.random(), rng.uniform(0.1, 0.6)))
        case "ticker" | "comments":
            return OtherText(kind, "\n".join(rng.choice(chatter).text for _ in range(rng.randint(2, 5))))
        case "caption":
            rows = "\n".join(labels.caption(rng, language))
            return OtherText(kind, rows, start_ms, start_ms + 4000, (rng.uniform(0.25, 0.35), rng.uniform(0.52, 0.6)))
        case "sign":
            place = (rng.uniform(0.25, 0.75), rng.uniform(0.25, 0.55))
            return OtherText(kind, labels.sign(rng, language), start_ms, start_ms + rng.randint(2000, 6000), place)
    return OtherText(kind)
