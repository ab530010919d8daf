"""The remover (dun_oscar 4): decides that text which nobody said, and which hardly looks like a subtitle, is none."""

from collections.abc import Sequence

from subfuse.fuse.lines import Line
from subfuse.fuse.transcript import Transcript

# The eye accepts text from 0.5. From here up it looks so like the other subtitles that it needs no speech.
CONVINCING_SCORE = 0.7
# Being unspoken counts against a line only where at least this share of the lines are spoken.
LEAST_SPOKEN_SHARE = 0.5
SOUND_MARKS = tuple("[(（【♪♫#*")


def describes_sound(line: Line) -> bool:
    return line.block.text.lstrip("- ").startswith(SOUND_MARKS)


def remove_unspoken(lines: Sequence[Line], transcript: Transcript, translated: frozenset[str]) -> list[Line]:
    def is_translation(line: Line) -> bool:
        during = transcript.utterances_between(line.block.start_ms, line.block.end_ms)
        return any(transcript.utterances[number].language in translated for number in during)

    judged = [line for line in lines if not is_translation(line) and not describes_sound(line)]
    if sum(line.spoken for line in judged) < LEAST_SPOKEN_SHARE * len(lines):
        return list(lines)
    removed = {line.block.id for line in judged if not line.spoken and line.block.subtitle_score < CONVINCING_SCORE}
    reason = "Nobody says it, and it looks unlike the other subtitles"
    return [line.with_rejection(reason) if line.block.id in removed else line for line in lines]
