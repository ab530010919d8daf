"""Decides what each subtitle says: the ranker proposes readings, and the transformer judges them where it can."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING

from subfuse.fuse.habits import learn_habits
from subfuse.fuse.holes import centre_axis
from subfuse.fuse.illegible import paired_by_time
from subfuse.fuse.lexicon import Lexicon
from subfuse.fuse.lines import Line, Passage
from subfuse.fuse.ngrams import CommonModels
from subfuse.fuse.ranker import WEIGHTS, Ranker
from subfuse.fuse.reading import Reading, as_seen
from subfuse.fuse.transcript import AcousticScore, Transcript
from subfuse.fuse.transformer.lattice import Lattice, Matches
from subfuse.fuse.transformer.rereader import Rereader
from subfuse.fuse.transformer.settings import SHIPPED, read_settings
from subfuse.options import Options
from subfuse.text import has_unspaced
from subfuse.watch.evidence import Block

if TYPE_CHECKING:
    from subfuse.fuse.transformer.model import Model

SURE_CHARACTER = 0.98  # A line of such characters is as good as typed, and teaches the domain model.
LINES_AT_ONCE = 32  # A batch for the transformer, and few enough that cancelling need not wait.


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
        rereader = self._rereader(lines, transcript)
        pairs = zip(lines, paired_by_time(lines, transcript), strict=True)
        while group := list(islice(pairs, LINES_AT_ONCE)):
            ranked = iter(self._ranked(group, rereader))
            yield from (tuple(islice(ranked, len(line.passages))) for line, _ in group)

    def lattices(self, lines: Sequence[Line], transcript: Transcript) -> Iterator[tuple[Block, Passage, Lattice]]:
        rereader = self._rereader(lines, transcript)
        for line in paired_by_time(lines, transcript):
            for passage in line.passages:
                if lattice := self._lattice(line, passage, rereader):
                    yield line.block, passage, lattice

    def _ranked(self, pairs: Sequence[tuple[Line, Line]], rereader: Rereader) -> list[list[Reading]]:
        """For each passage. Only the transformer can weigh a pair's second line, which was matched by time alone."""
        places = [(line, paired, place) for line, paired in pairs for place in range(len(line.passages))]
        ranked, searches = {}, {}
        for number, (line, paired, place) in enumerate(places):
            proposed, passage = self._proposed(line, place, rereader.ranker), paired.passages[place]
            if "transformer" not in self._options.without and (lattice := self._lattice(line, passage, rereader)):
                searches[number] = self._model.vocabulary.encode(lattice), rereader.rank(passage, lattice, proposed)
            else:
                ranked[number] = rereader.ranker.decide(proposed, line.passages[place], WEIGHTS)
        if searches:
            ranked |= zip(searches, self._model.run(list(searches.values())), strict=True)
        return [ranked[number] for number in range(len(places))]

    def _proposed(self, line: Line, place: int, ranker: Ranker) -> list[Reading]:
        passage = line.passages[place]
        if "ranker" in self._options.without or not (ranker.transcript.words or self._has_glossary):
            return as_seen(passage)
        others = [piece.passages[place].text for piece in line.pieces if len(piece.passages) == len(line.passages)]
        return ranker.propose(passage, others, self.habits[has_unspaced(passage.text)])

    def _rereader(self, lines: Sequence[Line], transcript: Transcript) -> Rereader:
        matches = Matches.of([passage for line in lines for passage in line.passages], transcript)
        return Rereader(Ranker(transcript, self.lexicon, self._axis, self._score), matches)

    def _lattice(self, line: Line, passage: Passage, rereader: Rereader) -> Lattice | None:
        duration_ms = line.block.end_ms - line.block.start_ms
        return rereader.lattice(passage, self.habits[has_unspaced(passage.text)], duration_ms)

    @cached_property
    def _model(self) -> "Model":
        from subfuse.fuse.transformer.model import Model
        from subfuse.listen.device import torch_device

        if self._given_model:
            return self._given_model
        model = Model.load(self._options.fusion_model or SHIPPED)
        model.network.to(torch_device(self._options.device))
        return model
