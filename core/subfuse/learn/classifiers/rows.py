"""Pictures of one row for the image classifier: subtitles, signs, logos, and texture that a detector might box."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import cv2
import numpy as np

from subfuse.learn.classifiers import camera, styles
from subfuse.learn.classifiers.babble import babble
from subfuse.learn.classifiers.wording import Wording
from subfuse.learn.synthetic.fonts import Font, pick
from subfuse.learn.synthetic.footage import scenery
from subfuse.learn.synthetic.looks import random_look
from subfuse.learn.synthetic.sentences import columns
from subfuse.text import has_wide, letters
from subfuse.watch.rect import Rect

Kind = Literal["subtitle", "sign", "logo", "texture"]

# Mostly subtitles: to lose one is far worse than to pass a sign on to the later tests.
KIND_SHARES: dict[Kind, float] = {"subtitle": 0.7, "sign": 0.15, "logo": 0.08, "texture": 0.07}
SCRIPT_SHARES: dict[str, float] = {"latin": 34, "cjk": 30, "cyrillic": 10, "greek": 6, "hangul": 5, "other": 5}
SCRIPT_SHARES |= dict.fromkeys(("arabic", "hebrew", "thai", "devanagari"), 2.5)
READABLE = ("latin", "cjk")  # By the default OCR model.
MOST_COLUMNS = 30  # Somewhat more than one window shows.
STILLS = 12
ROWS_PER_STILL = 25


@dataclass(frozen=True)
class Example:
    rgb: np.ndarray
    kind: Kind
    script: str | None
    italic: bool | None  # None where the question has no answer.


class RowPainter:
    def __init__(self, rng: random.Random, wording: Wording, fonts: Sequence[Font], ornate: Sequence[Font]) -> None:
        self._rng, self._wording, self._fonts, self._ornate = rng, wording, fonts, ornate
        self._upright = [font for font in fonts if not font.slanted]
        self._stills: list[np.ndarray] = []

    def example(self) -> Example:
        rng = self._rng
        kind = rng.choices(list(KIND_SHARES), list(KIND_SHARES.values()))[0]
        size = rng.randint(16, 40)
        if kind == "texture":
            width = round(size * rng.choice([1, 2, 3, 6, 10]) * rng.uniform(0.8, 1.3))
            box = Rect(8, 8, 8 + width, 8 + round(1.4 * size))
            picture = self._backdrop(box.right + 8, box.bottom + 8)
            return Example(camera.filmed(rng, picture, box, size), kind, None, None)
        script, text, font = self._text(kind)
        look = replace(random_look(rng, font, size), italic=kind != "sign" and rng.random() < 0.12)
        if script not in ("latin", "cjk", "hangul", "cyrillic", "greek"):
            look = replace(look, spacing=0)  # It would tear joined letters apart.
        picture, ink = styles.DRAWERS[kind](rng, text, look, self._backdrop)
        italic = look.italic or font.slanted if kind == "subtitle" and font not in self._ornate else None
        return Example(camera.filmed(rng, picture, camera.loosely(rng, ink), size), kind, script, italic)

    def _text(self, kind: Kind) -> tuple[str, str, Font]:
        rng = self._rng
        while True:
            script = rng.choices(list(SCRIPT_SHARES), list(SCRIPT_SHARES.values()))[0]
            text = self._words(script)
            most = MOST_COLUMNS if rng.random() < 0.7 else rng.randint(2, 14)
            while columns(text) > most:
                text = text[1:] if rng.random() < 0.3 else text[:-1]
            text = text.strip()
            if not letters(text) or (script in ("cjk", "hangul")) != has_wide(letters(text)):
                continue
            ornate = rng.random() < {"logo": 0.4, "sign": 0.1}.get(kind, 0.02)
            if font := (ornate and pick(self._ornate, text, rng)) or self._plain_font(text):
                return script, text, font

    def _plain_font(self, text: str) -> Font | None:
        return pick(self._fonts if self._rng.random() < 0.15 else self._upright, text, self._rng)

    def _words(self, script: str) -> str:
        """All kinds share their wording, so that the network has to go by the look."""
        rng = self._rng
        if script == "cjk" or (script == "latin" and rng.random() < 0.7):
            language = "en" if script == "latin" else rng.choice(["zh", "zh", "zh", "ja"])
            if rng.random() < 0.15 and language != "ja":
                return self._wording.label(rng, language)
            return self._wording.subtitle(rng, language)
        text = babble(rng, script, 7)
        return text.upper() if rng.random() < 0.1 else text

    def _backdrop(self, width: int, height: int) -> np.ndarray:
        rng = self._rng
        if rng.random() < 0.12:  # A black bar, a slide or a cartoon.
            colour = rng.choice([(0, 0, 0), (rng.randrange(256),) * 3, tuple(rng.randbytes(3))])
            return np.full((height, width, 3), colour, np.uint8)
        if not self._stills or rng.random() < 1 / ROWS_PER_STILL:
            tone = rng.choice(["any", "any", "any", "bright", "dark"])
            still = scenery(np.random.default_rng(rng.getrandbits(32)), 480, 270, rng.random(), tone)
            self._stills = [still, *self._stills[: STILLS - 1]]
        zoom = 2 ** rng.uniform(-0.7, 2.5)
        view = np.array([[zoom, 0, -rng.uniform(0, 300) * zoom], [0, zoom, -rng.uniform(0, 230) * zoom]])
        picture = cv2.warpAffine(rng.choice(self._stills), view, (width, height), borderMode=cv2.BORDER_REFLECT)
        if rng.random() < 0.06:
            picture[rng.randrange(height) :] = 0  # The edge of a letterbox.
        return picture
