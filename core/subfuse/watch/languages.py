"""Keeps one language of bilingual subtitles. Rows are told apart by their script."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from subfuse.text import base_language
from subfuse.watch.evidence import Block

# By the first word of a letter's Unicode name. Languages that are not listed are written in Latin letters.
LANGUAGES = {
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


def script_of(text: str) -> str | None:
    names = (unicodedata.name(c, "") for c in unicodedata.normalize("NFKC", text) if c.isalpha())
    count = Counter(name.partition(" ")[0] for name in names)
    if count["HIRAGANA"] or count["KATAKANA"]:
        return "KANA"
    count["CJK"] *= LETTERS_PER_CHARACTER
    script, most = count.most_common(1)[0]
    return script if most else None


def keep_language(blocks: Sequence[Block], language: str) -> list[Block]:
    """Rows in another script become a rejected block of their own, so that they can be restored."""
    code = base_language(language)
    wanted = next((script for script, codes in LANGUAGES.items() if code in codes.split()), "LATIN")
    result = []
    for block in blocks:
        scripts = [script_of(row.text) for row in block.rows]
        # Japanese may be written without any kana.
        target = "CJK" if wanted == "KANA" and wanted not in scripts else wanted
        kept = tuple(row for row, script in zip(block.rows, scripts, strict=True) if script == target)
        if block.rejection or not kept or kept == block.rows:
            result.append(block)
            continue
        others = tuple(row for row in block.rows if row not in kept)
        reason = f"It is not in the language to keep ({language})."
        result += [
            replace(block, rows=kept),
            Block(f"{block.id}-other", block.start_ms, block.end_ms, others, block.crop_jpeg, block.top, 0.0, reason),
        ]
    return result
