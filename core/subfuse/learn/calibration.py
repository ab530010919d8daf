"""Fits doubt to videos with known answers: `python -m subfuse.learn.calibration CASES [OUT.json]`."""

import argparse
import json
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein
from scipy.optimize import minimize
from scipy.special import expit
from tqdm import tqdm

from subfuse.errors import SubfuseError
from subfuse.fuse.alignment import align, key, keys
from subfuse.fuse.doubt import FLAGGED_DOUBT, LEAST_CHANCE, cue_doubt, cue_features
from subfuse.fuse.fuser import Fuser
from subfuse.fuse.fusion import Fused
from subfuse.fuse.weights import Features, Weights, shipped_weights
from subfuse.job import Job
from subfuse.learn.cases import Case, read_cases
from subfuse.options import Options
from subfuse.pipeline import sense
from subfuse.subtitles.cue import Cue
from subfuse.text import has_wide

# Where the fit starts, and what it keeps for evidence that the cases seldom show. In log odds.
PRIOR: Weights = {
    "seen": {"bias": 0.0, "unsure": 0.3, "murk": 0.1, "rivals": 0.4, "changed": 0.0, "corrections": 0.3}
    | {"confirmed": -2.0, "sounds_right": -1.0, "contradicted": 1.0, "wide": 0.5},
    "reread": {"bias": 0.0, "surprise": 0.7, "unsure": 0.1, "murk": 0.0, "rivals": 0.2, "changed": 0.0}
    | {"corrections": 0.0, "confirmed": -0.5, "sounds_right": 0.0, "contradicted": 0.0, "wide": 0.0},
    "heard": {"bias": -2.0, "unsure": 0.7, "disputed": 1.0, "confirmed": -1.0, "wide": 0.5},
    "screen_cue": {"bias": 0.0, "characters": 1.0, "unlike": 2.0, "unspoken": 2.0, "agreed": -1.0},
    "speech_cue": {"bias": 0.0, "characters": 1.0},
}
PRIOR_SPREAD = 0.5  # The standard deviation of each weight about its prior.
NEAR_MS = 500  # Words' times are rough, so a cue may hold words of a line that is this far off.
Example = tuple[Fused, str]  # With the right text, as `keys`.


def examples_of(case: Case) -> Iterator[Example]:
    """From both senses, with the transformer and without, and from each sense alone."""
    options, by_rules = Options(), Options(without=frozenset({"transformer"}))
    with sense(case.video, options, Job()) as sensed:
        seen, heard = sensed.blocks, sensed.utterances
        runs = ((seen, heard, options), (seen, heard, by_rules), (seen, (), options), ((), heard, options))
        fused = [
            item
            for blocks, utterances, chosen in runs
            for item in Fuser(blocks, [], chosen, sensed.score, Job()).fuse(blocks, utterances, explained=True).fused
        ]
    return ((item, right_text(item.cue, case.cues)) for item in fused)


def calibrate(examples: Sequence[Example]) -> Weights:
    """First the characters' models, and then the cues', which build on them."""
    data: dict[str, list[tuple[Features, bool]]] = defaultdict(list)
    examples = [example for example in examples if not _lacks_a_language(*example)]
    for fused, right in examples:
        if right:  # A cue that should not be there at all says nothing about single characters.
            lettered = [suspect for suspect in fused.suspects if key(suspect.text)]
            for suspect, wrong in zip(lettered, _wrong_letters(keys(fused.cue.text), right), strict=True):
                data[suspect.model].append((suspect.features, wrong))
    weights = {model: fit(data[model], PRIOR[model]) for model in ("seen", "reread", "heard")}
    for fused, right in examples:
        features = cue_features(fused.suspects, fused.signs, weights)
        data[f"{fused.cue.source}_cue"].append((features, keys(fused.cue.text) != right))
    return weights | {model: fit(data[model], PRIOR[model]) for model in ("screen_cue", "speech_cue")}


def fit(data: Sequence[tuple[Features, bool]], prior: Features) -> Features:
    """Logistic regression, drawn towards the prior."""
    rows = np.array([[features.get(name, 0) for name in prior] for features, _ in data]).reshape(-1, len(prior))
    wrong, start = np.array([is_wrong for _, is_wrong in data], float), np.array(list(prior.values()))

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds, pull = rows @ weights, (weights - start) / PRIOR_SPREAD**2
        value = (np.logaddexp(0, odds) - wrong * odds).sum() + pull @ (weights - start) / 2
        return value, (expit(odds) - wrong) @ rows + pull

    best = minimize(loss, start, jac=True, method="L-BFGS-B").x
    return {name: round(float(weight), 3) for name, weight in zip(prior, best, strict=True)}


def reliability(examples: Sequence[Example], weights: Weights) -> Iterator[str]:
    """A Markdown table of how often cues were wrong, by the doubt that these weights give them, and their log loss."""
    doubts = np.array([cue_doubt(fused.cue.source, fused.suspects, fused.signs, weights) for fused, _ in examples])
    wrong = np.array([keys(fused.cue.text) != right for fused, right in examples])
    yield "| Doubt | Cues | Mean doubt | Wrong |\n|---|---|---|---|"
    for low, high in pairwise((0, 0.02, 0.05, FLAGGED_DOUBT, 0.25, 0.5, 1)):
        if (within := (low < doubts) & (doubts <= high)).any():
            yield f"| {low} to {high} | {within.sum()} | {doubts[within].mean():.1%} | {wrong[within].mean():.1%} |"
    yield f"\nLog loss: {-np.log(np.where(wrong, doubts, 1 - doubts).clip(LEAST_CHANCE)).mean():.3f}"


def right_text(cue: Cue, truth: Sequence[Cue]) -> str:
    shared_ms = [min(cue.end_ms, other.end_ms) - max(cue.start_ms, other.start_ms) for other in truth]
    if cue.source == "screen":
        shown = [(ms, keys(other.text)) for ms, other in zip(shared_ms, truth, strict=True) if other.source == "screen"]
        ms, text = max(shown, default=(0, ""))
        return text if 2 * ms > cue.end_ms - cue.start_ms else ""
    # Speech is cut anywhere, so its right text is the likest stretch of what was said.
    near = [other for ms, other in zip(shared_ms, truth, strict=True) if ms > -NEAR_MS]
    said = keys("".join(other.heard or other.text for other in near))
    found = [place for place in align(keys(cue.text), said).partners if place is not None]
    return said[found[0] : found[-1] + 1] if found else ""


def _lacks_a_language(fused: Fused, right: str) -> bool:
    """Nothing in one row of a bilingual subtitle shows that the other was lost, so a fit would doubt all rows alike."""
    return bool(right) and fused.cue.source == "screen" and has_wide(right) != has_wide(fused.cue.text)


def _wrong_letters(text: str, right: str) -> list[bool]:
    """A missing letter counts against the one after it."""
    wrong = {min(edit.src_pos, len(text) - 1) for edit in Levenshtein.editops(text, right)}
    return [place in wrong for place in range(len(text))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    parser.add_argument("output", type=Path, nargs="?", help="without it, only check the shipped weights")
    chosen = parser.parse_args()
    try:
        cases = tqdm(read_cases(chosen.cases), unit="video", disable=None)
        examples = [example for case in cases for example in examples_of(case)]
    except SubfuseError as error:
        sys.exit(str(error))
    weights = calibrate(examples) if chosen.output else shipped_weights()
    if chosen.output:
        chosen.output.write_text(json.dumps(weights, indent=1) + "\n")
    print(*reliability(examples, weights), sep="\n")


if __name__ == "__main__":
    main()
