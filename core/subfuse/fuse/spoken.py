"""Cues from speech alone, in the time that the subtitles leave free."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, zip_longest
from statistics import geometric_mean

from subfuse.fuse.alignment import align, key, keys
from subfuse.fuse.cutting import LONGEST_MS, SILENCE_MS, cut, wrap
from subfuse.fuse.doubt import LEAST_CHANCE, Suspect, heard_suspect
from subfuse.fuse.habits import Habits
from subfuse.fuse.ngrams import tokenize
from subfuse.fuse.padder import Gap
from subfuse.listen.evidence import Utterance, Word
from subfuse.subtitles.cue import Cue

FILLERS = frozenset(
    tokenize("ah aha ahem eh er erm ha haha hm hmm huh mhm mm mmm oh ooh ugh uh uhm um")
    + tokenize("嗯呃啊哦噢喔唉哎诶哼哈呵嘿呀额唔あえんー")
)
# A geometric mean of confidences. What Whisper makes of music lies below, and speech even in loud noise above.
LEAST_CONFIDENCE = 0.15
UNCLEAR = "Too unclear to write down"
LINGER_MS = 250  # Readers finish after the speaker.
SHORTEST_MS = 800  # A cue stays this long where there is time.
LEAST_ROOM_MS = 300  # Nobody can read a briefer one.


@dataclass(frozen=True)
class Said:
    """A cue's worth of speech."""

    cue: Cue
    utterances: tuple[Utterance, ...]
    suspects: tuple[Suspect, ...]
    left_out: str = ""  # Why it should be no cue.


def is_filler(text: str) -> bool:
    return FILLERS.issuperset(tokenize(text))


def cut_into_cues(gaps: Sequence[Gap], habits: dict[str, Habits]) -> Iterator[Said]:
    """`habits` are by language."""
    numbers: Counter[int] = Counter()
    for run in _runs(gaps):
        sources = [gap.utterance for gap in run for _ in gap.words]
        words = [word for gap in run for word in gap.words]
        for span in cut(words):
            utterance, chosen = sources[span[0]], words[span.start : span.stop]
            heard = "".join(word.text for word in chosen).strip()
            text = wrap(habits[utterance.language].write(heard, utterance.language))
            # An id outlasts a second hearing, which moves words but not utterances.
            cue_id = f"heard-{utterance.start_ms}-{numbers[utterance.start_ms]}"
            numbers[utterance.start_ms] += 1
            cue = Cue(cue_id, chosen[0].start_ms, chosen[-1].end_ms, text, "speech", heard=heard)
            if not is_filler(heard):
                unclear = geometric_mean(max(word.confidence, LEAST_CHANCE) for word in chosen) < LEAST_CONFIDENCE
                left_out = "Repeats part of the subtitle beside it" if run[0].echo else UNCLEAR if unclear else ""
                suspects = tuple(_suspects(text, chosen, sources[span.start : span.stop]))
                yield Said(cue, tuple(dict.fromkeys(sources[span.start : span.stop])), suspects, left_out)


def fit_between(speech: Sequence[Said], shown: Sequence[Cue]) -> Iterator[Said]:
    """Times each so that it can be read and overlaps nothing. Both are in time order."""
    starts, ends = [cue.start_ms for cue in shown], list(accumulate((cue.end_ms for cue in shown), max))
    free_from = 0
    for said, following in zip_longest(speech, speech[1:]):
        cue = said.cue
        if said.left_out:
            yield said
            continue
        place = bisect_right(starts, (cue.start_ms + cue.end_ms) // 2)
        # A subtitle that leads its speech may already be up, and this cue belongs before it.
        if place and ends[place - 1] >= cue.end_ms and starts[place - 1] > cue.start_ms:
            place -= 1
        start_ms = max(cue.start_ms, free_from, ends[place - 1] if place else 0)
        limit_ms = min(starts[place] if place < len(starts) else start_ms + LONGEST_MS, start_ms + LONGEST_MS)
        end_ms = min(max(cue.end_ms + LINGER_MS, start_ms + SHORTEST_MS), limit_ms)
        if following:
            end_ms = min(end_ms, max(following.cue.start_ms, start_ms + LEAST_ROOM_MS))
        if end_ms - start_ms < LEAST_ROOM_MS:
            yield replace(said, left_out="Said while a subtitle is shown")
        else:
            free_from = end_ms
            yield replace(said, cue=replace(cue, start_ms=start_ms, end_ms=end_ms))


def _runs(gaps: Sequence[Gap]) -> Iterator[list[Gap]]:
    """Gaps that a cue may span."""
    run: list[Gap] = []
    for gap in gaps:
        if run and (
            not gap.follows_gap
            or gap.echo
            or run[-1].echo
            or gap.start_ms - run[-1].end_ms >= SILENCE_MS
            or gap.utterance.language != run[-1].utterance.language
        ):
            yield run
            run = []
        run.append(gap)
    if run:
        yield run


def _suspects(text: str, words: Sequence[Word], sources: Sequence[Utterance]) -> Iterator[Suspect]:
    owners = [index for index, word in enumerate(words) for _ in keys(word.text)]
    said, other = keys(text), keys("".join(u.other_hearing or "" for u in dict.fromkeys(sources)))
    partners = align(said, other).partners
    number = 0
    for character in text:
        if not key(character):
            yield Suspect(character)
            continue
        owner, partner = owners[min(number, len(owners) - 1)], partners[number]
        twice = sources[owner].other_hearing is not None
        yield heard_suspect(
            character, words[owner], twice and (partner is None or other[partner] != said[number]), twice
        )
        number += 1
