"""Times as subtitle files spell them, and as people type them."""

import re

HOUR_MS = 3_600_000
_COLON = "[:：]"
# Hours or the fraction may be missing, but not both: "10:30" is more likely text.
TIME = (
    rf"(?:\d{{1,4}}{_COLON}\d\d?{_COLON}\d\d?(?:[,.，]\d{{1,9}}|{_COLON}\d{{3}})?"
    rf"|\d\d?{_COLON}\d\d?[,.，]\d{{1,9}})"
)


class BadLine(Exception):
    """A line that may hold a cue and cannot be read. `problem` completes "line N ..."."""

    def __init__(self, number: int, problem: str, content: str) -> None:
        super().__init__(f"line {number} {problem}: {content.strip()[:80]!r}")


def milliseconds(time: str, line: int) -> int:
    """The digits after the comma are a decimal fraction, so that ",5" is half a second."""
    if not re.fullmatch(TIME, time):
        raise BadLine(line, "has a time that cannot be read", time)
    clock, *decimals = re.split("[,.，]", time)
    fields = re.split(_COLON, clock)
    fraction = decimals[0] if decimals else fields.pop() if len(fields) == 4 else "0"
    hours, minutes, seconds = map(int, ["0", *fields][-3:])
    return ((hours * 60 + minutes) * 60 + seconds) * 1000 + int(fraction.ljust(3, "0")[:3])
