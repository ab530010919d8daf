"""Decides what each subtitle says: the ranker proposes readings, and the transformer judges them where it can."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING

from subfuse.fuse.habits import learn_habits
from subfuse.fuse.holes import centre_axis
from subfuse.fuse.illegible import paired_by_time
from subfuse.fuse.lexicon import Lexicon
from subfuse.fuse.lines import Line, Passage, are_mostly_spoken
from subfuse.fuse.ngrams import CommonModels
from subfuse.fuse.ranker import Ranker
from subfuse.fuse.reading import Reading, as_seen
from subfuse.fuse.transcript import AcousticScore, Transcript
from subfuse.fuse.transformer.features import Matches
from subfuse.fuse.transformer.lattice import Lattice
from subfuse.fuse.transformer.rereader import lattice_of, reread
from subfuse.fuse.transformer.settings import SHIPPED, read_settings
from subfuse.options import Options
from subfuse.text import has_unspaced
from subfuse.watch.evidence import Block

if TYPE_CHECKING:
    from subfuse.fuse.transformer.model import Model

SURE_CHARACTER = 0.98  # A line of such characters is as good as typed, and teaches the domain model.
PASSAGES_AT_ONCE = 32  # A batch for the transformer, and few enough that cancelling need not wait.


@dataclass(frozen=True)
class Question:
    """One passage, ready to be decided."""

    block: Block
    other_readings: Sequence[str]  # From the pieces of a merged line.
    ranker: Ranker
    paired: Ranker  # The same, unless the passage was matched by time alone, which only the transformer can weigh.
    lattice: Lattice | None  # None if the transformer is not asked.


class Proofreader:
    """Learns from all the `subtitles` how the video writes."""

    def __init__(
        self,
        subtitles: Sequence[Block],
        glossary: Sequence[str],
        options: Options,
        score: AcousticScore | None,
        model: "Model | None",
        common: CommonModels,
    ) -> None:
        self._options, self._has_glossary = options, bool(glossary)
        self._score = None if "ranker" in options.without else score
        self._given_model = model
        rows = [row for block in subtitles for row in block.rows]
        sure = [r.text for r in rows if all(c.confidence >= SURE_CHARACTER for c in r.characters if c.text != " ")]
        domain = model.settings.domain if model else ()
        if options.fusion_model:
            domain = read_settings(options.fusion_model).domain
        self.lexicon, self._axis = Lexicon([*sure, *domain], glossary, common), centre_axis(subtitles)
        texts = [block.text for block in subtitles]
        self.habits = {unspaced: learn_habits(texts, unspaced, options.language) for unspaced in (False, True)}

    def readings(self, lines: Sequence[Line], transcript: Transcript) -> Iterator[tuple[list[Reading], ...]]:
        """For each passage of each line, best first."""
        ranked = self._ranked(self._questions(lines, transcript))
        return (tuple(islice(ranked, len(line.passages))) for line in lines)

    def lattices(self, lines: Sequence[Line], transcript: Transcript) -> Iterator[tuple[Block, Passage, Lattice]]:
        return ((q.block, q.paired.passage, q.lattice) for q in self._questions(lines, transcript) if q.lattice)

    def _questions(self, lines: Sequence[Line], transcript: Transcript) -> Iterator[Question]:
        matches = Matches.of([passage for line in lines for passage in line.passages], transcript)
        mostly_spoken = are_mostly_spoken(lines)  # Or else what is said under a murky line tells nothing about it.
        for line in lines:
            block, pieces = line.block, [piece for piece in line.pieces if len(piece.passages) == len(line.passages)]
            for place, passage in enumerate(line.passages):
                habits, lattice = self.habits[has_unspaced(passage.text)], None
                ranker = paired = Ranker(passage, transcript, self.lexicon, habits, self._axis, self._score)
                if "transformer" not in self._options.without:
                    if mostly_spoken and (by_time := paired_by_time(line, transcript, matches.claimed)):
                        paired = replace(ranker, passage=by_time)
                    lattice = lattice_of(paired, matches, block.end_ms - block.start_ms)
                yield Question(block, [piece.passages[place].text for piece in pieces], ranker, paired, lattice)

    def _ranked(self, questions: Iterator[Question]) -> Iterator[list[Reading]]:
        while group := list(islice(questions, PASSAGES_AT_ONCE)):
            ranked, searches = {}, {}
            for number, question in enumerate(group):
                proposed = self._proposed(question)
                if lattice := question.lattice:
                    search = reread(question.paired, lattice, proposed)
                    searches[number] = self._model.vocabulary.encode(lattice), search
                else:
                    ranked[number] = question.ranker.decide(proposed)
            if searches:
                ranked |= zip(searches, self._model.run(list(searches.values())), strict=True)
            yield from (ranked[number] for number in range(len(group)))

    def _proposed(self, question: Question) -> list[Reading]:
        ranker = question.ranker
        if "ranker" in self._options.without:
            return [as_seen(ranker.passage)]
        if not (ranker.transcript.words or self._has_glossary):
            return ranker.propose_by_script()
        return ranker.propose(question.other_readings)

    @cached_property
    def _model(self) -> "Model":
        from subfuse.fuse.transformer.model import Model
        from subfuse.listen.device import torch_device

        if self._given_model:
            return self._given_model
        model = Model.load(self._options.fusion_model or SHIPPED)
        model.network.to(torch_device(self._options.device))
        return model
