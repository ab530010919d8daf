"""The OCR filter (WL-MSR 3.1): decides which of the texts shown together is the subtitle."""

from collections.abc import Sequence

from subfuse.fuse.alignment import keys
from subfuse.fuse.lines import Line
from subfuse.fuse.transcript import Transcript
from subfuse.text import normalized_edit_distance
from subfuse.watch.evidence import Block

UNRELATED_DISTANCE = 0.99  # The paper's threshold.
# The eye rejects text under 0.5. From here up it was a close call, which the ear may reverse.
CLOSE_CALL_SCORE = 0.2
SURE_SCORE = 0.9
# To be restored, text must have been said nearly word for word, and be too long to match by chance.
RESTORING_AGREEMENT = 0.7
RESTORING_WORDS = 2
# Texts compete if they share this much of the shorter one's time. Less is one line fading into the next.
COMPETING_SHARE = 0.5


def restore_spoken(lines: Sequence[Line], transcript: Transcript) -> list[Line]:
    """Takes back text that was only just rejected, if it writes down speech that no subtitle does."""
    written = {number for line in lines if not line.block.rejection for number in line.closest.span}
    restored = []
    for line in lines:
        passage = line.closest
        if (
            line.block.rejection
            and line.block.subtitle_score >= CLOSE_CALL_SCORE
            and passage.agreement >= RESTORING_AGREEMENT
            and len(transcript.words_of(passage.span)) >= RESTORING_WORDS
            and 2 * len(written.intersection(passage.span)) < len(passage.span)
            # A name caption is spoken too, but as a small part of what is said while it stands.
            and 2 * len(passage.span) >= len(transcript.between(line.block.start_ms, line.block.end_ms))
            and not any(_would_displace(line.block, other.block) for other in lines)
        ):
            line = line.with_rejection(None)
            written.update(passage.span)
        restored.append(line)
    return restored


def _would_displace(restored: Block, other: Block) -> bool:
    """A subtitle that the eye was sure of may be unspoken, as a translation is, and must not lose its place."""
    overlaps = restored.top == other.top and restored.start_ms < other.end_ms and other.start_ms < restored.end_ms
    return overlaps and not other.rejection and other.subtitle_score >= SURE_SCORE


def keep_one_at_a_time(lines: Sequence[Line], transcript: Transcript) -> list[Line]:
    """Of the texts in one place at one time, rejects all but the likeliest, unless they were spoken too."""
    kept = list(lines)
    for first in range(len(kept)):
        for second in range(first + 1, len(kept)):
            if kept[first].block.rejection or kept[second].block.start_ms >= kept[first].block.end_ms:
                break
            rivals = kept[first].block, kept[second].block
            if _compete(*rivals) and not _say_different_things(kept[first], kept[second]):
                loser = second if likeliest(rivals, transcript) is rivals[0] else first
                reason = "Other text shown at the same time is likelier to be the subtitle"
                kept[loser] = kept[loser].with_rejection(reason)
    return kept


def likeliest(blocks: Sequence[Block], transcript: Transcript) -> Block:
    """The least edit distance to the segment's speech; then to the neighbouring segments'; then the most confident."""
    during = transcript.utterances_between(max(b.start_ms for b in blocks), min(b.end_ms for b in blocks))
    for numbers in (during, (during.start - 1, during.stop)):
        heard = [keys(transcript.utterances[n].text) for n in numbers if 0 <= n < len(transcript.utterances)]
        distances = [
            min((normalized_edit_distance(keys(block.text), text) for text in heard if text), default=1)
            for block in blocks
        ]
        if min(distances) <= UNRELATED_DISTANCE:
            return blocks[distances.index(min(distances))]
    return max(blocks, key=lambda block: block.confidence * block.subtitle_score)


def _compete(first: Block, second: Block) -> bool:
    shared_ms = min(first.end_ms, second.end_ms) - second.start_ms
    shorter_ms = min(first.end_ms - first.start_ms, second.end_ms - second.start_ms)
    return not second.rejection and first.top == second.top and shared_ms > COMPETING_SHARE * shorter_ms


def _say_different_things(first: Line, second: Line) -> bool:
    return first.spoken and second.spoken and not set(first.closest.span) & set(second.closest.span)
