"""Chinese scripts and syllables. The libraries load when the first Chinese character is met."""

import json
import unicodedata
from functools import cache, lru_cache
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

DIGITS = dict(zip("0123456789", "零一二三四五六七八九", strict=True))
PARTICLES = frozenset("啊呀吧呢嘛吗哦啦哈嗯")  # They end a clause, and subtitles often drop them.
# Pairs that many speakers merge, and that Whisper confuses.
MERGED_SOUNDS = (("zh", "z"), ("ch", "c"), ("sh", "s"), ("ng", "n"))
NO_TONES = str.maketrans("", "", "\u0304\u0301\u030c\u0300")


def is_han(character: str) -> bool:
    return "\u3400" <= character <= "\u9fff" or "\U00020000" <= character <= "\U0003134f"


def simplified(text: str) -> str:
    """Character by character, so that places in the text stay the same."""
    return "".join(map(_simplified, text))


@lru_cache(maxsize=2**13)
def traditional(text: str) -> str:
    return _converter("s2tw").convert(text) if any(map(is_han, text)) else text


@cache
def syllables(character: str) -> tuple[str, ...]:
    """Its Mandarin readings without tones, the usual one first; none for other scripts."""
    character = DIGITS.get(character, character)
    if not is_han(character):
        return ()
    readings = (_without_tone(reading) for reading in _readings().get(str(ord(character)), "").split(",") if reading)
    return tuple(dict.fromkeys(readings))[:2]  # Further readings are archaic.


@cache
def blurred_syllables(character: str) -> frozenset[str]:
    found = list(syllables(character))
    for sound, merged in MERGED_SOUNDS:
        found = [syllable.replace(sound, merged) for syllable in found]
    return frozenset(found)


@cache
def _readings() -> dict[str, str]:
    """pypinyin's table, by code point. Importing it would also load all its phrases, which takes ten times as long."""
    table = Path(str(distribution("pypinyin").locate_file("pypinyin/pinyin_dict.json")))
    return dict(json.loads(table.read_bytes()))


def _without_tone(reading: str) -> str:
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", reading).translate(NO_TONES)).replace("ü", "v")


@cache
def _simplified(character: str) -> str:
    return _converter("t2s").convert(character)[0] if is_han(character) else character


@cache
def _converter(configuration: str) -> Any:
    from opencc import OpenCC

    return OpenCC(configuration)
