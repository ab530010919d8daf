"""Fusion's stages in their order."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from subfuse.fuse.doubt import Suspect, cue_features, seen_suspects, with_doubt
from subfuse.fuse.habits import learn_habits
from subfuse.fuse.holes import centre_axis
from subfuse.fuse.lexicon import Lexicon
from subfuse.fuse.lines import Line, Passage, lags_ms, match, trust_in
from subfuse.fuse.merge import merge
from subfuse.fuse.ocr_filter import CLOSE_CALL_SCORE, keep_one_at_a_time, restore_spoken
from subfuse.fuse.padder import Gap, find_gaps
from subfuse.fuse.ranker import Ranker, Reading, as_seen
from subfuse.fuse.remover import describes_sound, remove_unspoken
from subfuse.fuse.rescoring import rescore
from subfuse.fuse.shown import cue_from_block
from subfuse.fuse.splitter import split
from subfuse.fuse.spoken import UNCLEAR, Said, cut_into_cues, fit_between
from subfuse.fuse.transcript import AcousticScore, Transcript
from subfuse.fuse.translation import translated_languages
from subfuse.fuse.weights import Features, Weights, shipped_weights
from subfuse.job import Job
from subfuse.listen.evidence import Utterance
from subfuse.options import Options
from subfuse.subtitles.cue import Cue, Rejected
from subfuse.text import is_unspaced, letters
from subfuse.watch.evidence import Block

SURE_CHARACTER = 0.98  # A line of such characters is as good as typed, and teaches the domain model.
SHORTEST_UNHEARD_MS = 600  # A shorter voice without words is a cough or a laugh.


@dataclass(frozen=True)
class Fused:
    """A cue, with what decided it."""

    cue: Cue
    utterances: tuple[Utterance, ...]
    suspects: tuple[Suspect, ...]
    features: Features
    readings: tuple[Sequence[Reading], ...] = ()  # For each passage, best first.


@dataclass(frozen=True)
class Fusion:
    fused: tuple[Fused, ...]
    rejected: tuple[Rejected, ...]
    translated: frozenset[str]
    unclear: tuple[Utterance, ...]  # Speech that no cue covers because it was not understood.

    @property
    def cues(self) -> list[Cue]:
        return [fused.cue for fused in self.fused]


class Fuser:
    """Learns from all the blocks how the video writes, and then fuses any part of it, as often as asked."""

    def __init__(
        self,
        blocks: Sequence[Block],
        glossary: Sequence[str],
        options: Options,
        score: AcousticScore | None,
        job: Job,
        weights: Weights | None = None,
    ) -> None:
        self._options, self._score, self._job, self._weights = options, score, job, weights or shipped_weights()
        subtitles = [block for block in blocks if not block.rejection]
        rows = [row for block in subtitles for row in block.rows]
        sure = [
            row.text for row in rows if all(c.confidence >= SURE_CHARACTER for c in row.characters if c.text != " ")
        ]
        self._lexicon, self._axis, self._trust = Lexicon(sure, glossary), centre_axis(subtitles), trust_in(subtitles)
        texts = [block.text for block in subtitles]
        self._habits = {unspaced: learn_habits(texts, unspaced, options.language) for unspaced in (False, True)}
        self._subtitled, self._has_glossary = bool(subtitles), bool(glossary)

    def fuse(self, blocks: Sequence[Block], utterances: Iterable[Utterance]) -> Fusion:
        transcript, without = Transcript(utterances), self._options.without
        lines = [match(block, transcript, self._trust) for block in self._checking(blocks)]
        heard = bool(transcript.words)

        if heard and "filter" not in without:
            lines = keep_one_at_a_time(restore_spoken(lines, transcript), transcript)
        kept = [line for line in lines if not line.block.rejection]
        if heard and "merge" not in without:
            kept = merge(kept)
        if "splitter" not in without:
            kept = split(kept)
        translated = self._options.translated_from
        translated = translated_languages(kept, transcript) if translated is None else translated
        if heard and "remover" not in without:
            kept = remove_unspoken(kept, transcript, translated)
        others = [line.block for line in lines if line.block.rejection] + [k.block for k in kept if k.block.rejection]
        kept = [line for line in kept if not line.block.rejection]

        shown = list(self._shown(kept, transcript, translated))
        said = list(fit_between(self._said(kept, transcript, translated), [fused.cue for fused in shown]))
        fused = shown + [self._from_speech(speech) for speech in said if not speech.left_out]
        rejected = [Rejected(cue_from_block(b), str(b.rejection), b.subtitle_score >= CLOSE_CALL_SCORE) for b in others]
        rejected += [Rejected(speech.cue, speech.left_out, True) for speech in said if speech.left_out]
        unclear = _not_understood(transcript, [item.cue for item in fused])
        rejected += map(_wordless, unclear)
        unclear += [utterance for speech in said if speech.left_out == UNCLEAR for utterance in speech.utterances]
        return Fusion(
            tuple(sorted(fused, key=lambda item: item.cue.start_ms)),
            tuple(sorted(rejected, key=lambda item: item.cue.start_ms)),
            translated,
            tuple(dict.fromkeys(unclear)),
        )

    def _checking(self, items: Iterable[Block]) -> Iterator[Block]:
        for item in items:
            self._job.check()
            yield item

    def _shown(self, lines: Sequence[Line], transcript: Transcript, translated: frozenset[str]) -> Iterator[Fused]:
        ranker = Ranker(transcript, self._lexicon, self._weights["ranker"], self._axis, self._score)
        mostly_spoken = 2 * sum(line.spoken for line in lines) > len(lines)
        for index, (line, lag_ms) in enumerate(zip(lines, lags_ms(lines, transcript), strict=True)):
            self._job.check()
            block = line.block
            readings = tuple(self._readings(line, passage, ranker) for passage in line.passages)
            suspects: list[Suspect] = []
            for passage, ranked in zip(line.passages, readings, strict=True):
                suspects += [Suspect("\n"), *seen_suspects(passage, ranked, transcript)]
            span = line.closest.span or transcript.between(block.start_ms - lag_ms, block.end_ms - lag_ms)
            utterances = tuple(dict.fromkeys(transcript.letters[number].utterance for number in span))
            is_translation = any(utterance.language in translated for utterance in utterances)
            unspoken = mostly_spoken and not (line.spoken or is_translation or describes_sound(line))
            features = cue_features(suspects, self._weights, block.subtitle_score, unspoken)
            cue = cue_from_block(block, "\n".join(ranked[0].text for ranked in readings))
            following = [other.block.start_ms for other in lines[index + 1 : index + 3] if other.block.top == block.top]
            end_ms = min([block.end_ms, *(start_ms for start_ms in following if start_ms > block.start_ms)])
            heard = transcript.text(span)
            heard = (
                self._habits[True].in_script(heard, "zh") if utterances and utterances[0].language == "zh" else heard
            )
            cue = with_doubt(replace(cue, end_ms=end_ms, heard=heard), suspects[1:], features, self._weights)
            yield Fused(cue, () if is_translation else utterances, tuple(suspects[1:]), features, readings)

    def _readings(self, line: Line, passage: Passage, ranker: Ranker) -> list[Reading]:
        if "ranker" in self._options.without or not (ranker.transcript.words or self._has_glossary):
            return as_seen(passage)
        place = line.passages.index(passage)
        others = [piece.passages[place].text for piece in line.pieces if len(piece.passages) == len(line.passages)]
        return ranker.rank(passage, others, self._habits[_unspaced(passage.text)])

    def _said(self, lines: Sequence[Line], transcript: Transcript, translated: frozenset[str]) -> list[Said]:
        gaps = [self._rescored(gap) for gap in find_gaps(lines, transcript)]
        habits = {gap.utterance.language: self._habits[_unspaced(gap.utterance.text)] for gap in gaps}
        said = []
        for speech in cut_into_cues(gaps, habits):
            language, kept = speech.utterances[0].language, self._options.keep_language
            if language in translated:
                speech = replace(speech, left_out="The subtitles translate this language, and have no line here")
            elif "padder" in self._options.without or (kept and kept.lower().partition("-")[0] != language):
                speech = replace(speech, left_out="Said, but not shown")
            said.append(speech)
        return said

    def _rescored(self, gap: Gap) -> Gap:
        if not self._score or gap.echo:
            return gap
        words = rescore(gap.utterance, self._lexicon, self._score).words
        return replace(
            gap, words=tuple(w for w in words if gap.start_ms <= w.start_ms <= gap.words[-1].start_ms) or gap.words
        )

    def _from_speech(self, speech: Said) -> Fused:
        features = cue_features(speech.suspects, self._weights, 1, False)
        cue = with_doubt(speech.cue, speech.suspects, features, self._weights)
        if self._subtitled:  # It may be a song or chatter that the subtitles leave out on purpose.
            cue = replace(cue, flagged=True, reason="; ".join(filter(None, ["said, but not shown", cue.reason])))
        return Fused(cue, speech.utterances, speech.suspects, features)


def _unspaced(text: str) -> bool:
    return any(map(is_unspaced, letters(text)))


def _not_understood(transcript: Transcript, cues: Sequence[Cue]) -> list[Utterance]:
    covered = {number for cue in cues for number in transcript.utterances_between(cue.start_ms, cue.end_ms)}
    return [
        utterance
        for number, utterance in enumerate(transcript.utterances)
        if not (utterance.words or number in covered) and utterance.end_ms - utterance.start_ms >= SHORTEST_UNHEARD_MS
    ]


def _wordless(utterance: Utterance) -> Rejected:
    cue = Cue(f"heard-{utterance.start_ms}-0", utterance.start_ms, utterance.end_ms, "", "speech")
    return Rejected(cue, "Someone speaks, but no words were understood", True)
