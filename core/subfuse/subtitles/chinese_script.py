"""Converts a cue between Simplified and Traditional Chinese."""

from functools import cache
from typing import Any, Literal

from subfuse.subtitles.cue import Cue
from subfuse.subtitles.edits import reword

ChineseScript = Literal["simplified", "traditional"]
OPENCC_TABLES: dict[ChineseScript, str] = {"simplified": "tw2s", "traditional": "s2tw"}


def in_script(cue: Cue, script: ChineseScript) -> Cue:
    return cue if cue.text.isascii() else reword(cue, _converter(script).convert(cue.text))


@cache
def _converter(script: ChineseScript) -> Any:
    from opencc import OpenCC

    return OpenCC(OPENCC_TABLES[script])
