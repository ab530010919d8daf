"""Fusion's stages in their order."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import TYPE_CHECKING, get_args

from subfuse.fuse.alignment import keys
from subfuse.fuse.doubt import Suspect, seen_suspects, with_doubt
from subfuse.fuse.fusion import Fused, Fusion
from subfuse.fuse.left_out import left_out, not_understood
from subfuse.fuse.lines import Line, Passage, are_mostly_spoken, match, trust_in, with_lags
from subfuse.fuse.merge import merge
from subfuse.fuse.ngrams import CommonModels, common_model
from subfuse.fuse.ocr_filter import keep_one_at_a_time, restore_spoken
from subfuse.fuse.padder import Gap, find_gaps
from subfuse.fuse.proofreader import Proofreader
from subfuse.fuse.remover import describes_sound, remove_unspoken
from subfuse.fuse.rescoring import rescore
from subfuse.fuse.shown import cue_from_block
from subfuse.fuse.splitter import split
from subfuse.fuse.spoken import UNCLEAR, Said, cut_into_cues, fit_between
from subfuse.fuse.transcript import AcousticScore, Transcript
from subfuse.fuse.transformer.lattice import Lattice
from subfuse.fuse.translation import translated_languages
from subfuse.fuse.weights import shipped_weights
from subfuse.job import Job
from subfuse.listen.evidence import Utterance
from subfuse.options import Options, Stage
from subfuse.text import base_language, has_unspaced
from subfuse.watch.evidence import Block

if TYPE_CHECKING:
    from subfuse.fuse.transformer.model import Model


class Fuser:
    """Learns from all the blocks how the video writes, and then fuses any part of it, as often as asked."""

    def __init__(
        self,
        blocks: Sequence[Block],
        glossary: Sequence[str],
        options: Options,
        score: AcousticScore | None,
        job: Job,
        model: "Model | None" = None,
        common: CommonModels = common_model,
    ) -> None:
        """Training passes its own `model` and `common`, in place of those on disk."""
        self._options, self._score, self._job, self._weights = options, score, job, shipped_weights()
        subtitles = [block for block in blocks if not block.rejection]
        self._proofreader = Proofreader(subtitles, glossary, options, score, model, common)
        self._habits, self._trust, self._subtitled = self._proofreader.habits, trust_in(subtitles), bool(subtitles)

    def fuse(self, blocks: Sequence[Block], utterances: Iterable[Utterance], explained: bool = False) -> Fusion:
        """`explained` keeps the evidence about each character, which would be most of a long video's memory."""
        transcript = Transcript(utterances)
        # The eye has given its own verdicts, and these stages have nothing to add without the ear.
        stages = set(get_args(Stage)) - self._options.without if transcript.words else set()
        lines = [self._match(block, transcript) for block in blocks]

        if "filter" in stages:
            lines = keep_one_at_a_time(restore_spoken(lines, transcript), transcript)
        kept = _subtitles(lines)
        if "merge" in stages:
            kept = merge(kept)
        if "splitter" in stages:
            kept = split(kept)
        translated = self._options.translated_from
        if translated is None:
            translated = translated_languages(kept, transcript)
        if "remover" in stages:
            kept = remove_unspoken(kept, transcript, translated)
        subtitles = with_lags(_subtitles(kept), transcript)
        shown = [_slimmed(item, explained) for item in self._shown(subtitles, transcript, translated)]
        said = list(fit_between(self._said(subtitles, transcript, translated), [item.cue for item in shown]))

        fused = shown + [_slimmed(self._from_speech(speech), explained) for speech in said if not speech.left_out]
        wordless = not_understood(transcript, [item.cue for item in fused])
        unclear = [utterance for speech in said if speech.left_out == UNCLEAR for utterance in speech.utterances]
        return Fusion(
            tuple(sorted(fused, key=lambda item: item.cue.start_ms)),
            left_out((line.block for line in (*lines, *kept)), said, wordless),
            translated,
            tuple(dict.fromkeys(wordless + unclear)),
        )

    def lattices(
        self, blocks: Sequence[Block], utterances: Iterable[Utterance]
    ) -> Iterator[tuple[Block, Passage, Lattice]]:
        """What the transformer is asked, for training. Nothing if it is switched off."""
        transcript = Transcript(utterances)
        lines = _subtitles([self._match(block, transcript) for block in blocks])
        return self._proofreader.lattices(with_lags(lines, transcript), transcript)

    def _match(self, block: Block, transcript: Transcript) -> Line:
        self._job.check()
        return match(block, transcript, self._trust)

    def _shown(self, lines: Sequence[Line], transcript: Transcript, translated: frozenset[str]) -> Iterator[Fused]:
        """The ranker, the transformer, and doubt."""
        mostly_spoken = are_mostly_spoken(lines)
        read = zip(lines, self._proofreader.readings(lines, transcript), strict=True)
        for index, (line, readings) in enumerate(read):
            self._job.check()
            block = line.block
            by_passage = (seen_suspects(*pair, transcript) for pair in zip(line.passages, readings, strict=True))
            suspects = tuple(suspect for its in by_passage for suspect in (Suspect("\n"), *its))[1:]
            span = line.closest.span or transcript.between(*line.speech_ms)
            utterances = tuple(dict.fromkeys(transcript.letters[number].utterance for number in span))
            is_translation = any(utterance.language in translated for utterance in utterances)
            unspoken = mostly_spoken and not (line.spoken or is_translation or describes_sound(line))
            cue = cue_from_block(block, "\n".join(ranked[0].text for ranked in readings))
            agreed = keys(cue.text) == keys(transcript.text(line.closest.span))
            signs = {"unlike": 1 - block.subtitle_score, "unspoken": float(unspoken), "agreed": float(agreed)}
            cue = replace(cue, end_ms=_end_ms(lines, index), heard=transcript.text(span))
            cue = with_doubt(cue, suspects, signs, self._weights)
            if utterances and utterances[0].language == "zh":  # Whisper's choice of script is no difference to show.
                in_script = self._habits[True].in_script
                cue = replace(cue, heard=in_script(cue.heard, "zh"), reason=in_script(cue.reason, "zh"))
            yield Fused(cue, () if is_translation else utterances, suspects, signs)

    def _said(self, lines: Sequence[Line], transcript: Transcript, translated: frozenset[str]) -> list[Said]:
        """The padder."""
        gaps = [self._rescored(gap) for gap in find_gaps(lines, transcript)]
        habits = {gap.utterance.language: self._habits[has_unspaced(gap.utterance.text)] for gap in gaps}
        said = []
        for speech in cut_into_cues(gaps, habits):
            language, wanted = speech.utterances[0].language, self._options.keep_language
            if language in translated:
                speech = replace(speech, left_out="The subtitles translate this language, and have no line here")
            elif "padder" in self._options.without or (wanted and base_language(wanted) != language):
                speech = replace(speech, left_out="Said, but not shown")
            said.append(speech)
        return said

    def _rescored(self, gap: Gap) -> Gap:
        if not self._score or gap.echo:
            return gap
        words = rescore(gap.utterance, self._proofreader.lexicon, self._score).words
        return replace(
            gap, words=tuple(w for w in words if gap.start_ms <= w.start_ms <= gap.words[-1].start_ms) or gap.words
        )

    def _from_speech(self, speech: Said) -> Fused:
        cue = with_doubt(speech.cue, speech.suspects, {}, self._weights)
        if self._subtitled:  # It may be a song or chatter that the subtitles leave out on purpose.
            cue = replace(cue, flagged=True, reason="; ".join(filter(None, ["said, but not shown", cue.reason])))
        return Fused(cue, speech.utterances, speech.suspects, {})


def _end_ms(lines: Sequence[Line], index: int) -> int:
    """It ends when the next subtitle in its place starts, if that is earlier."""
    block, following = lines[index].block, (lines[later].block for later in range(index + 1, len(lines)))
    meanwhile = takewhile(lambda other: other.start_ms < block.end_ms, following)
    starts = (other.start_ms for other in meanwhile if other.top == block.top and other.start_ms > block.start_ms)
    return min(starts, default=block.end_ms)


def _slimmed(fused: Fused, explained: bool) -> Fused:
    return fused if explained else replace(fused, suspects=())


def _subtitles(lines: Sequence[Line]) -> list[Line]:
    return [line for line in lines if not line.block.rejection]
