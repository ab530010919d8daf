"""Tells the rows of bilingual subtitles apart, by their script."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

from subfuse.text import base_language

# By the first word of a letter's Unicode name. Languages that are not listed are written in Latin letters.
LANGUAGES = {
    "LATIN": "en",
    "CJK": "zh yue",
    "KANA": "ja",
    "HANGUL": "ko",
    "CYRILLIC": "ru uk be bg sr mk kk mn",
    "GREEK": "el",
    "ARABIC": "ar fa ur",
    "HEBREW": "he",
    "THAI": "th",
    "DEVANAGARI": "hi mr ne",
}
# One Chinese character says about as much as this many Latin letters, and a Chinese row often names things in Latin.
LETTERS_PER_CHARACTER = 6


def language_of(row: str) -> str | None:
    """The first language that is listed for the row's script."""
    return LANGUAGES.get(_script_of(row) or "", "").partition(" ")[0] or None


def language_parts(text: str) -> list[slice]:
    """The rows of each language of a bilingual text, or else all of it. A row without letters goes with the last."""
    parts: list[slice] = []
    start, last_language = 0, None
    for row in text.split("\n"):
        language = language_of(row)
        if not parts or (language and last_language and language != last_language):
            parts.append(slice(start, start))
        parts[-1] = slice(parts[-1].start, start + len(row))
        start, last_language = start + len(row) + 1, language or last_language
    return parts


def rows_in_language(rows: Sequence[str], language: str) -> list[bool]:
    """Which rows to keep. Where none is in that language the subtitle is not bilingual, and all are kept."""
    code = base_language(language)
    wanted = next((script for script, codes in LANGUAGES.items() if code in codes.split()), "LATIN")
    scripts = [_script_of(row) for row in rows]
    if wanted == "KANA" and wanted not in scripts:  # Japanese may be written without any kana.
        wanted = "CJK"
    return [script == wanted or wanted not in scripts for script in scripts]


def _script_of(text: str) -> str | None:
    names = (unicodedata.name(c, "") for c in unicodedata.normalize("NFKC", text) if c.isalpha())
    count = Counter(name.partition(" ")[0] for name in names)
    if count["HIRAGANA"] or count["KATAKANA"]:
        return "KANA"
    count["CJK"] *= LETTERS_PER_CHARACTER
    script, most = count.most_common(1)[0]
    return script if most else None
