"""Draws a row as a subtitle, as a sign in the scene or as a logo. Each gives the picture and where its letters are."""

import random
from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np

from subfuse.learn.synthetic.clip import BLACK, WHITE, Colour, Look
from subfuse.learn.synthetic.footage import clouds
from subfuse.learn.synthetic.lettering import letter
from subfuse.learn.synthetic.looks import random_colour
from subfuse.learn.synthetic.other_text import in_perspective
from subfuse.learn.synthetic.sprite import Sprite
from subfuse.learn.synthetic.subtitles import glare
from subfuse.watch.rect import Rect

Backdrop = Callable[[int, int], np.ndarray]  # A new picture of a given width and height.
LEAST_CONTRAST = 55  # In grey levels, between bare letters and the picture behind them.


def subtitle(rng: random.Random, text: str, look: Look, backdrop: Backdrop) -> tuple[np.ndarray, Rect]:
    """Far more looks than are common, since a row that scores low is lost."""
    luck = rng.random()
    if luck < 0.22:
        look = replace(look, outline=0, shadow=0, shadow_blur=0, box=rng.choice([0, 0, 0, 0.3]))
    elif luck < 0.3:
        look = replace(look, outline=look.size * rng.uniform(0.08, 0.18))
    elif luck < 0.4:
        edge = random_colour(rng, light=sum(look.fill) < 384)
        look = replace(look, fill=_any_colour(rng), outline_colour=edge, box_colour=edge)
    elif luck < 0.45:
        look = replace(look, outline_colour=_any_colour(rng), box_colour=_any_colour(rng))
    look = replace(look, weight=rng.choice([0, 0, look.weight, look.size * rng.uniform(0.01, 0.03)]))
    row = letter(text, look)
    picture = backdrop(*row.fill.shape[::-1])
    behind = np.array(look.outline_colour if look.outline else look.box_colour if look.box > 0.5 else cv2.mean(picture))
    if abs(behind[:3].mean() - np.mean(look.fill)) < LEAST_CONTRAST:
        row = replace(row, look=replace(look, fill=WHITE if behind[:3].mean() < 170 else BLACK))
    fill = _gradient(row.fill.shape, row.look.fill, look.sung_fill) if rng.random() < 0.03 else None
    sprite = row.sprite(rng.random() if rng.random() < 0.06 else 0, fill)
    if rng.random() < 0.25:
        shift = rng.choice([-1, 1]) * look.size * rng.uniform(1.05, 1.4)
        sprite.paste(picture, rng.uniform(-3, 3) * look.size, shift)
    sprite.paste(picture, 0, 0, rng.uniform(0.6, 1) if rng.random() < 0.08 else 1)
    if rng.random() < 0.08 and row.advance > 3 * look.size:
        width = rng.uniform(0.5, min(0.4 * row.advance / look.size, 3)) * look.size
        patch = np.ones((round(row.pitch * rng.uniform(0.5, 1.5)), round(width)), np.float32)
        cover = rng.choice([glare(width, row.pitch), Sprite.of((patch, backdrop(*patch.shape[::-1])))])
        cover.paste_centred(picture, rng.uniform(0, sprite.width), sprite.height * rng.uniform(0.35, 0.65))
    return picture, _ink(row.fill, look.size)


def sign(rng: random.Random, text: str, look: Look, backdrop: Backdrop) -> tuple[np.ndarray, Rect]:
    """Paint on a board or a wall: seen at an angle, unevenly lit, and no sharper than what is around it."""
    light = rng.random() < 0.5
    paint, board = (_dulled(rng, random_colour(rng, tone)) for tone in (light, not light))
    row = letter(text, replace(look, fill=paint, outline=0, shadow=0, shadow_blur=0, box=0))
    surface = np.ones_like(row.fill) * rng.choice([1, 1, 0.75])
    if rng.random() < 0.4:
        edge = round(row.padding * rng.uniform(0.4, 1.1))
        surface[:edge] = surface[-edge:] = surface[:, : edge // 2] = surface[:, -edge // 2 :] = 0
    lean = rng.choice([-1, 1]) * min(abs(rng.gauss(0, 0.1)), 1.2 * look.size / row.advance)
    turn = rng.gauss(0, 0.2) if rng.random() < 0.7 else 0
    turn = min(max(turn, -0.5), 0.5)
    sprite = in_perspective(Sprite.of((surface, board), (row.fill * rng.uniform(0.55, 1), paint)), lean, turn)
    picture = backdrop(sprite.width, sprite.height)
    sprite.paste(picture, 0, 0)
    noise = np.random.default_rng(rng.getrandbits(32))
    shade = clouds(noise, sprite.width, sprite.height, rng.uniform(0.3, 0.9))[..., None] * rng.uniform(0.03, 0.2)
    picture = (picture * (shade + rng.uniform(0.55, 1.05))).clip(0, 255).astype(np.uint8)
    picture = cv2.GaussianBlur(picture, (0, 0), look.size * rng.uniform(0.01, 0.06), sigmaY=look.size * 0.02)
    return picture, _ink(in_perspective(Sprite.of((row.fill, WHITE)), lean, turn).pixels[..., 3], look.size)


def logo(rng: random.Random, text: str, look: Look, backdrop: Backdrop) -> tuple[np.ndarray, Rect]:
    """A faint watermark, or letters of many colours on an emblem."""
    look = replace(look, box=0, weight=look.size * rng.uniform(0, 0.05))
    if rng.random() < 0.5:
        row = letter(text, replace(look, fill=WHITE, outline=0, shadow=rng.choice([0, 0, 1]), shadow_blur=0))
        picture = backdrop(*row.fill.shape[::-1])
        row.sprite().paste(picture, 0, 0, rng.uniform(0.15, 0.5))
        return picture, _ink(row.fill, look.size)
    row = letter(text[: rng.randint(2, 9)], replace(look, outline_colour=_any_colour(rng)))
    height, width = row.fill.shape
    picture = backdrop(width, height)
    for _ in range(rng.randint(1, 4)):
        centre = (rng.randrange(width), round(height * rng.uniform(0.3, 0.7)))
        axes = (round(look.size * rng.uniform(0.4, 2.5)), round(look.size * rng.uniform(0.3, 0.9)))
        thickness = rng.choice([-1, -1, 2, 4])
        cv2.ellipse(picture, centre, axes, rng.gauss(0, 20), 0, 360, _any_colour(rng), thickness, cv2.LINE_AA)
    patches = np.array([[_any_colour(rng) for _ in range(rng.randint(2, 6))]], np.uint8)
    fills = [cv2.resize(patches, (width, height)), _gradient(row.fill.shape, _any_colour(rng), _any_colour(rng))]
    row.sprite(fill=rng.choice(fills)).paste(picture, 0, 0, rng.uniform(0.7, 1))
    return picture, _ink(row.fill, look.size)


DRAWERS = {"subtitle": subtitle, "sign": sign, "logo": logo}


def _ink(mask: np.ndarray, size: int) -> Rect:
    """A detector gives flat letters, such as 一, a box of nearly the usual height."""
    left, top, width, height = cv2.boundingRect((mask > 0.2).astype(np.uint8))
    return Rect(left, top, left + width, top + height).grown(0, max(round(0.7 * size) - height, 0) // 2)


def _any_colour(rng: random.Random) -> Colour:
    return rng.randrange(256), rng.randrange(256), rng.randrange(256)


def _dulled(rng: random.Random, colour: Colour) -> Colour:
    share = rng.uniform(0, 0.8)
    red, green, blue = (round(part + share * (sum(colour) / 3 - part)) for part in colour)
    return red, green, blue


def _gradient(shape: tuple[int, ...], top: Colour, bottom: Colour) -> np.ndarray:
    share = np.linspace(-1, 2, shape[0]).clip(0, 1)[:, None, None]
    return (1 - share) * top + share * bottom
