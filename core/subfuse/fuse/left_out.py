"""Lists what became no cue, and decides which of it is worth a look."""

from collections.abc import Iterable, Sequence

from subfuse.fuse.ocr_filter import CLOSE_CALL_SCORE
from subfuse.fuse.shown import cue_from_block
from subfuse.fuse.spoken import LEAST_ROOM_MS, Said
from subfuse.fuse.transcript import Transcript
from subfuse.listen.evidence import Utterance
from subfuse.subtitles.cue import Cue, Rejected
from subfuse.watch.evidence import Block

SHORTEST_UNHEARD_MS = 600  # A shorter voice without words is a cough or a laugh.


def left_out(blocks: Iterable[Block], said: Sequence[Said], wordless: Sequence[Utterance]) -> tuple[Rejected, ...]:
    items = [
        Rejected(cue_from_block(b), b.rejection, b.subtitle_score >= CLOSE_CALL_SCORE) for b in blocks if b.rejection
    ]
    items += [
        Rejected(speech.cue, speech.left_out, True) for speech in said if speech.left_out and _readable(speech.cue)
    ]
    for utterance in wordless:
        cue = Cue(f"heard-{utterance.start_ms}-0", utterance.start_ms, utterance.end_ms, "", "speech")
        items.append(Rejected(cue, "Someone speaks, but no words were understood", True))
    return tuple(sorted(items, key=lambda item: item.cue.start_ms))


def _readable(cue: Cue) -> bool:
    """A briefer sound is noise that Whisper was made to spell."""
    return cue.end_ms - cue.start_ms >= LEAST_ROOM_MS


def not_understood(transcript: Transcript, cues: Sequence[Cue]) -> list[Utterance]:
    """Voices without words, that no cue covers."""
    covered = {number for cue in cues for number in transcript.utterances_between(cue.start_ms, cue.end_ms)}
    return [
        utterance
        for number, utterance in enumerate(transcript.utterances)
        if not (utterance.words or number in covered) and utterance.end_ms - utterance.start_ms >= SHORTEST_UNHEARD_MS
    ]
