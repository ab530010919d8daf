"""What a recognition tells its caller."""

from dataclasses import dataclass

from subfuse.job import Notice, Progress
from subfuse.subtitles.cue import Cue, Rejected

__all__ = ["CueFound", "CueWithdrawn", "Event", "Finished", "Notice", "Progress", "SpokenLanguage"]


@dataclass(frozen=True)
class CueFound:
    """A new cue, or a revision of the one with the same id."""

    cue: Cue


@dataclass(frozen=True)
class CueWithdrawn:
    cue_id: str


@dataclass(frozen=True)
class SpokenLanguage:
    """A language that was heard, and whether the subtitles translate it. `Options.translated_from` overrules that."""

    code: str
    translated: bool


@dataclass(frozen=True)
class Finished:
    """The last event of a recognition that was not cancelled: every cue in time order, and what was left out."""

    cues: tuple[Cue, ...]
    rejected: tuple[Rejected, ...]
    languages: tuple[SpokenLanguage, ...] = ()


Event = Progress | Notice | CueFound | CueWithdrawn | Finished
