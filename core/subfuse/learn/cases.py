"""Folders of videos with their right cues, as `subfuse.learn.synthetic` writes them."""

import json
from dataclasses import dataclass
from pathlib import Path

from subfuse.errors import SubfuseError
from subfuse.subtitles.cue import Cue


@dataclass(frozen=True)
class Case:
    video: Path
    cues: tuple[Cue, ...]
    tolerance_ms: int


def read_cases(folder: Path) -> list[Case]:
    """Those in the folder and below it."""
    cases = []
    for path in sorted(folder.rglob("*.json")):
        try:
            case = json.loads(path.read_bytes())
            cues = (
                Cue(str(n), c["start_ms"], c["end_ms"], c["text"], c["source"], heard=c.get("heard", ""))
                for n, c in enumerate(case["cues"])
            )
            cases.append(Case(path.with_name(case["video"]), tuple(cues), case["tolerance_ms"]))
        except (ValueError, KeyError, TypeError) as error:
            raise SubfuseError(f"{path} does not describe a case: {error!r}") from error
    if not cases:
        raise SubfuseError(f"{folder} holds no cases.")
    return cases
