"""Kinds of argument that the commands take. argparse reports a fault in one as wrong usage."""

import argparse
import re
from pathlib import Path
from typing import get_args

from subfuse.box import Box
from subfuse.limits import LONGEST_MS
from subfuse.options import Stage

ROUNDING_SLACK = 1e-9  # Fractions that add up to 1 on paper may come to a hair more.
CLOCK = r"\d{1,6}(?::\d\d?){0,2}(?:\.\d+)?"


def add_encoding(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--encoding", type=_encoding, metavar="NAME", help="of what is read, e.g. gbk or cp1252; detected by default"
    )


def _encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, UnicodeError):
        raise argparse.ArgumentTypeError(f"{name!r} is not the name of a text encoding") from None
    return name


def subtitle_path(name: str) -> Path:
    from subfuse.subtitles.formats import FORMATS

    if Path(name).suffix.lower() not in FORMATS:
        raise argparse.ArgumentTypeError(f"{name!r} does not end in one of {', '.join(FORMATS)}")
    return Path(name)


def whole_number(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number")
    return int(text)


def region(text: str) -> Box:
    try:
        left, top, width, height = map(float, text.split(","))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not four numbers, such as 0,0.75,1,0.25") from None
    right, bottom = left + width, top + height
    if not (0 <= left < min(right, 1) and 0 <= top < min(bottom, 1) and max(right, bottom) <= 1 + ROUNDING_SLACK):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not an area inside the picture; give fractions, such as 0,0.75,1,0.25 for the lowest quarter"
        )
    return Box(left, top, min(right, 1), min(bottom, 1))


def time_range(text: str) -> tuple[int, int]:
    times = re.fullmatch(f"({CLOCK})-({CLOCK})?", text)
    if not times:
        raise argparse.ArgumentTypeError(f"{text!r} is not two times, such as 1:30-2:45, 90-165.5 or 1:00:00-")
    start_ms, end_ms = _milliseconds(times[1]), _milliseconds(times[2]) if times[2] else LONGEST_MS
    if end_ms <= start_ms:
        raise argparse.ArgumentTypeError(f"{text!r} does not end after it starts")
    return start_ms, end_ms


def _milliseconds(clock: str) -> int:
    return round(1000 * sum(float(field) * 60**place for place, field in enumerate(reversed(clock.split(":")))))


def languages(text: str) -> frozenset[str]:
    from subfuse.text import base_language

    if text == "none":
        return frozenset()
    codes = [base_language(code.strip()) for code in text.split(",")]  # Speech has no script or region.
    if not all(re.fullmatch("[a-z]{2,3}", code) for code in codes):
        raise argparse.ArgumentTypeError(f"{text!r} is neither language codes, such as ja,ko, nor none")
    return frozenset(codes)


def stages(text: str) -> list[str]:
    names = [name.strip() for name in text.split(",")]
    for name in names:
        if name not in get_args(Stage):
            raise argparse.ArgumentTypeError(f"{name!r} is not one of {', '.join(get_args(Stage))}")
    return names
