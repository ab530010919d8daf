"""Fits the ranker's and doubt's weights: `python -m subfuse.learn.calibration CASES OUT.json`.

The readings that it learns from were found with the shipped weights, so run it again after replacing those.
"""

import argparse
import json
import math
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein
from scipy.optimize import minimize
from tqdm import tqdm

from subfuse.errors import SubfuseError
from subfuse.fuse.alignment import align, key, keys
from subfuse.fuse.doubt import cue_features
from subfuse.fuse.fuser import Fuser
from subfuse.fuse.fusion import Fused
from subfuse.fuse.weights import Features, Weights, shipped_weights, weigh
from subfuse.job import Job
from subfuse.learn.cases import Case, read_cases
from subfuse.options import Options
from subfuse.pipeline import sense
from subfuse.subtitles.cue import Cue
from subfuse.text import letters

# Where the fit starts, and what it keeps for evidence that the cases seldom show. In log odds.
PRIOR: Weights = {
    "ranker": {"alternative": -0.5, "twin": 0.0, "known": -2.0, "swap": -4.5, "drop": -3.0, "word": -3.0}
    | {"fill": -3.0, "cram": -3.5, "eye": 1.0, "overruled": 0.3, "characters": 1.0, "pinyin": 1.0, "acoustic": 0.35}
    | {"language": 0.35, "length": 3.5, "glossary": 8.0, "other_script": -3.0},
    "seen": {"bias": 0.0, "unsure": 0.3, "murk": 0.1, "rivals": 0.4, "changed": 0.0, "corrections": 0.3}
    | {"confirmed": -2.0, "sounds_right": -1.0, "contradicted": 1.0, "wide": 0.5},
    "heard": {"bias": -2.0, "unsure": 0.7, "disputed": 1.0, "confirmed": -1.0, "wide": 0.5},
    "screen_cue": {"bias": 0.0, "characters": 1.0, "unlike": 2.0, "unspoken": 2.0},
    "speech_cue": {"bias": 0.0, "characters": 1.0, "unlike": 0.0, "unspoken": 0.0},
}
PRIOR_SPREAD = 1.0  # The standard deviation of each weight about its prior.
# Some features to choose among, and which of the choices are right.
Choice = tuple[Sequence[Features], Sequence[bool]]
Example = tuple[Fused, str]  # With the right text.


def examples_of(case: Case) -> Iterator[Example]:
    """From both senses, and from each alone."""
    options = Options()
    with sense(case.video, options, Job()) as sensed:
        fused = [
            *sensed.fusion.fused,
            *Fuser(sensed.blocks, [], options, None, Job()).fuse(sensed.blocks, []).fused,
            *Fuser([], [], options, sensed.score, Job()).fuse([], sensed.utterances).fused,
        ]
    return ((item, right_text(item.cue, case.cues)) for item in fused)


def calibrate(examples: Sequence[Example]) -> Weights:
    choices: dict[str, list[Choice]] = defaultdict(list)
    for fused, right in examples:
        if right:  # A cue that should not be there at all says nothing about single characters.
            choices["ranker"] += _rankings(fused, right)
            lettered = [suspect for suspect in fused.suspects if key(suspect.text)]
            for suspect, wrong in zip(lettered, _wrong_letters(keys(fused.cue.text), keys(right)), strict=True):
                choices[suspect.model].append(([suspect.features or {}, {}], [wrong, not wrong]))
    weights = {model: fit(choices[model], PRIOR[model]) for model in ("ranker", "seen", "heard")}
    for fused, right in examples:
        features = {**fused.features, "characters": cue_features(fused.suspects, weights, 1, False)["characters"]}
        wrong = keys(fused.cue.text) != keys(right)
        choices[f"{fused.cue.source}_cue"].append(([features, {}], [wrong, not wrong]))
    return weights | {model: fit(choices[model], PRIOR[model]) for model in ("screen_cue", "speech_cue")}


def fit(choices: Sequence[Choice], prior: Features) -> Features:
    """The weights under which a softmax most probably picks right choices. Two choices make it logistic regression."""
    if not choices:
        return prior
    rows = np.array([[features.get(name, 0) for name in prior] for options, _ in choices for features in options])
    right = np.array([is_right for _, rights in choices for is_right in rights])
    sizes = [len(options) for options, _ in choices]
    starts, start = np.cumsum([0, *sizes[:-1]]), np.array(list(prior.values()))

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        value, gradient = ((weights - start) ** 2).sum() / (2 * PRIOR_SPREAD**2), (weights - start) / PRIOR_SPREAD**2
        for sign, scores in ((1, rows @ weights), (-1, np.where(right, rows @ weights, -np.inf))):
            totals = np.logaddexp.reduceat(scores, starts)
            value, gradient = (
                value + sign * totals.sum(),
                gradient + sign * np.exp(scores - totals.repeat(sizes)) @ rows,
            )
        return value, gradient

    best = minimize(loss, start, jac=True, method="L-BFGS-B").x
    return {name: round(float(weight), 3) for name, weight in zip(prior, best, strict=True)}


def reliability(examples: Sequence[Example], weights: Weights) -> Iterator[str]:
    """A Markdown table of how often cues were wrong, by the doubt that these weights give them."""
    doubts = []
    for fused, _ in examples:
        features = {**fused.features, "characters": cue_features(fused.suspects, weights, 1, False)["characters"]}
        doubts.append(1 / (1 + math.exp(-weigh(features, weights[f"{fused.cue.source}_cue"]))))
    wrong = np.array([keys(fused.cue.text) != keys(right) for fused, right in examples])
    yield "| Doubt | Cues | Mean doubt | Wrong |\n|---|---|---|---|"
    for low, high in ((0, 0.01), (0.01, 0.05), (0.05, 0.2), (0.2, 0.5), (0.5, 1)):
        if (within := (low < np.array(doubts)) & (np.array(doubts) <= high)).any():
            expected = np.mean(doubts, where=within)
            yield f"| {low} to {high} | {within.sum()} | {expected:.1%} | {wrong[within].mean():.1%} |"


def right_text(cue: Cue, truth: Sequence[Cue]) -> str:
    shared_ms = [min(cue.end_ms, other.end_ms) - max(cue.start_ms, other.start_ms) for other in truth]
    if cue.source == "screen":
        shown = [(ms, other.text) for ms, other in zip(shared_ms, truth, strict=True) if other.source == "screen"]
        ms, text = max(shown, default=(0, ""))
        return text if 2 * ms > cue.end_ms - cue.start_ms else ""
    # Speech is cut anywhere, so its right text is the likest stretch of what was said.
    said = keys("".join(other.heard or other.text for ms, other in zip(shared_ms, truth, strict=True) if ms > -500))
    found = [place for place in align(keys(cue.text), said).partners if place is not None]
    return said[found[0] : found[-1] + 1] if found else ""


def _rankings(fused: Fused, right: str) -> Iterator[Choice]:
    """For each passage with several readings: the right ones are those with the fewest errors."""
    best = [readings[0].text for readings in fused.readings]
    for place, readings in enumerate(fused.readings):
        texts = (" ".join([*best[:place], reading.text, *best[place + 1 :]]) for reading in readings)
        errors = [Levenshtein.distance(_spelt(text), _spelt(right)) for text in texts]
        if len(set(errors)) > 1 and 2 * min(errors) < len(_spelt(right)):
            yield [reading.features or {} for reading in readings], [count == min(errors) for count in errors]


def _spelt(text: str) -> str:
    return " ".join(map(letters, text.split()))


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
