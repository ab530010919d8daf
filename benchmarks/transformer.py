"""Our versions of WL-MSR's tables 1 and 3, and the transformer's gain over the rules, on generated test takes.

python benchmarks/transformer.py TEXT... --work FOLDER

Give the text and the work folder of `subfuse train new`, so that its takes are reused. The test takes share no
sentence, font or voice with those. Whisper small is the ear. Only errors in subtitles that were shown count, and a
line that is missed counts in full.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch

from harness.command import parser_for, run_command
from subfuse.commands.terminal import Display
from subfuse.fuse.fuser import Fuser
from subfuse.fuse.transformer.decoding import best_paths
from subfuse.fuse.transformer.lattice import Lattice
from subfuse.fuse.transformer.model import Model
from subfuse.fuse.transformer.settings import SHIPPED, SIZES
from subfuse.job import Job
from subfuse.learn.transformer.ablation import ROWS, Row
from subfuse.learn.transformer.material import Material, Sight, listening_to
from subfuse.learn.transformer.measuring import errors_by_cue, gain, sentence_numbers
from subfuse.learn.transformer.recipe import examples_of, fit, unknowing
from subfuse.learn.transformer.studio import Studio
from subfuse.learn.transformer.training import CPU
from subfuse.options import Options
from subfuse.subtitles.cue import Cue
from subfuse.text import letters

NAMES = {"zh": "Mandarin", "en": "English"}
RULES, FUSED = "Fused by the rules", "Fused with the transformer"


@dataclass(frozen=True)
class Look:
    """One test video, with what each method made of it."""

    material: Material
    sight: Sight
    results: dict[str, list[Cue]]
    lattices: dict[str, Lattice]  # By the id of a cue.

    @property
    def sentences(self) -> list[int]:
        return sentence_numbers(self.sight.shown, self.material.said)

    def errors(self, cues: Sequence[Cue]) -> np.ndarray:
        """For each subtitle. A sentence without one is rightly filled in from the speech, and is not counted."""
        shown, numbers = self.sight.shown, self.sentences
        missing = [(number, cue) for number, cue in enumerate(self.material.said) if number not in numbers]
        right = [cue for _, cue in sorted([*zip(numbers, shown, strict=True), *missing], key=lambda pair: pair[0])]
        return errors_by_cue(right, cues)[[right.index(cue) for cue in shown]]


def recognized(materials: Sequence[Material], model: Model, job: Job) -> Iterator[Look]:
    by_rules = Options(without=frozenset({"transformer"}))
    for done, material in enumerate(materials):
        job.progress("Fusing", done / len(materials))
        common = unknowing(material)
        with listening_to(material.order, material.said) as (hearing, listener):
            heard, score = hearing.utterances, listener.score
            speech = Fuser([], [], by_rules, score, job, common=common).fuse([], heard).cues
            for sight in material.sights:
                rules = Fuser(sight.blocks, [], by_rules, score, job, common=common)
                whole = Fuser(sight.blocks, [], Options(), score, job, model, common)
                results = {
                    "Speech only": speech,
                    "Screen only": rules.fuse(sight.blocks, []).cues,
                    RULES: rules.fuse(sight.blocks, heard).cues,
                    FUSED: whole.fuse(sight.blocks, heard).cues,
                }
                lattices = whole.lattices(sight.blocks, heard)
                yield Look(
                    material, sight, results, {b.id: it for b, passage, it in lattices if passage.rows == b.rows}
                )
    job.progress("Fusing", 1)


def alone(row: Row, model: Model, look: Look) -> list[Cue]:
    """The network's own best path in place of the rules' text, with no help from the ranker or the sound."""

    def text(lattice: Lattice) -> str:
        [paths] = model.run([(row.ablated(model.vocabulary.encode(lattice)), best_paths(len(lattice.columns)))])
        return lattice.text(paths[0].tolist())

    return [replace(c, text=text(look.lattices[c.id])) if c.id in look.lattices else c for c in look.results[RULES]]


def ablations(studio: Studio, looks: Sequence[Look], steps: int, job: Job) -> Iterator[tuple[str, list[list[Cue]]]]:
    everything = examples_of(studio.materials("train", job), Model.untrained(SIZES["small"]).vocabulary, job)
    for row in ROWS:
        torch.manual_seed(studio.seed)
        model = Model.untrained(SIZES["small"])
        fit(model, row.examples(everything), [], steps, studio.seed, job, CPU, None, row.masking, row.cropping)
        yield row.name, [alone(row, model, look) for look in looks]


def print_table(title: str, looks: Sequence[Look], rows: Iterable[tuple[str, list[list[Cue]]]]) -> None:
    characters: dict[str, int] = defaultdict(int)
    for look in looks:
        characters[look.material.order.language] += sum(len(letters(cue.text)) for cue in look.sight.shown)
    print(f"\n| {title} |", *(f"{NAMES[code]} ({count:,} characters) |" for code, count in characters.items()))
    print("|---" * (len(characters) + 1) + "|")
    for name, results in rows:
        errors: dict[str, int] = defaultdict(int)
        for look, cues in zip(looks, results, strict=True):
            errors[look.material.order.language] += look.errors(cues).sum()
        print(f"| {name} |", *(f"{errors[code] / count:.2%} |" for code, count in characters.items()), flush=True)


def print_gains(looks: Sequence[Look]) -> None:
    print("\n| | Errors left by the rules | With the transformer | Removed (95% interval) |\n|---|---|---|---|")
    for code in dict.fromkeys(look.material.order.language for look in looks):
        ours = [look for look in looks if look.material.order.language == code]
        before, after = (np.concatenate([look.errors(look.results[name]) for look in ours]) for name in (RULES, FUSED))
        videos = [number for number, look in enumerate(ours) for _ in look.sight.shown]
        sentences = [(look.material.order.name, number) for look in ours for number in look.sentences]
        print(f"| {NAMES[code]} | {before.sum()} | {after.sum()} | {gain(before, after, videos, sentences)} |")


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("text", metavar="TEXT", type=Path, nargs="+")
    parser.add_argument("--work", metavar="FOLDER", type=Path, required=True)
    parser.add_argument("--fusion-model", metavar="PATH", type=Path, default=SHIPPED)
    parser.add_argument("--amount", type=float, default=1.0, help="as for `subfuse train new`")
    parser.add_argument("--steps", type=int, default=700, help="for each row of table 3; 0 leaves the table out")
    chosen = parser.parse_args()

    studio = Studio(tuple(chosen.text), chosen.work, amount=chosen.amount)
    with closing(Display()) as display:
        looks = list(recognized(studio.materials("test", display.job), Model.load(chosen.fusion_model), display.job))
        print_table("Table 1", looks, ((name, [look.results[name] for look in looks]) for name in looks[0].results))
        print_gains(looks)
        if chosen.steps:
            print_table("Table 3", looks, ablations(studio, looks, chosen.steps, display.job))


if __name__ == "__main__":
    run_command(main)
