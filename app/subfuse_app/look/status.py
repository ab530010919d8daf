"""How a line's standing is marked. Every mark has a shape and words as well as a colour."""

from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication

from subfuse.subtitles.cue import Rejected
from subfuse.subtitles.lines import Line, is_first_reading
from subfuse_app.look.theme import colours


@dataclass(frozen=True)
class Status:
    icon: str  # Empty for a line with nothing to remark.
    colour: str
    fill: str
    note: str


def status_of(line: Line) -> Status:
    look = colours()
    if isinstance(line, Rejected):
        if line.worth_review:
            return Status("flag", look.doubt, look.doubt_fill, line.reason)
        return Status("leave-out", look.muted, look.window, line.reason)
    if line.flagged:
        note = line.reason or QCoreApplication.translate("Status", "In doubt")
        return Status("flag", look.doubt, look.doubt_fill, note)
    if line.edited:
        return Status("check", look.muted, look.selection, QCoreApplication.translate("Status", "Checked by you"))
    if is_first_reading(line):
        return Status("", look.muted, look.window, QCoreApplication.translate("Status", "Not checked yet"))
    if line.source == "speech":
        return Status("heard", look.speech, look.speech_fill, QCoreApplication.translate("Status", "Only heard"))
    corrected = line.seen and line.text != line.seen[0].text
    note = QCoreApplication.translate("Status", "Reading corrected") if corrected else ""
    return Status("", look.muted, look.selection, note)
