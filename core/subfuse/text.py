"""Ways to compare texts that every stage shares."""

import unicodedata

from rapidfuzz.distance import Levenshtein


def letters(text: str) -> str:
    """What a text says: its letters and digits, whatever their case or width."""
    return "".join(c for c in unicodedata.normalize("NFKC", text).casefold() if c.isalnum())


def normalized_edit_distance(first: str, second: str) -> float:
    """WL-MSR's equation 1: 0 for equal texts, 1 for texts with nothing in common."""
    return Levenshtein.distance(first, second) / max(len(first), len(second), 1)


def is_wide(character: str) -> bool:
    """Whether the character fills a square, as those of Chinese, Japanese and Korean do."""
    return unicodedata.east_asian_width(character) in "WF"


def is_unspaced(character: str) -> bool:
    """Whether its script puts no spaces between words: Chinese, Japanese, Thai, Lao, Khmer and Burmese."""
    script = unicodedata.name(character, "").partition(" ")[0]
    return script in ("THAI", "LAO", "KHMER", "MYANMAR") or (is_wide(character) and script != "HANGUL")


def has_unspaced(text: str) -> bool:
    return any(map(is_unspaced, letters(text)))


def has_wide(text: str) -> bool:
    return any(map(is_wide, text))


def base_language(tag: str) -> str:
    """The language alone: "zh" for "zh-TW" or "ZH_tw"."""
    return tag.lower().replace("_", "-").partition("-")[0]
