"""Linear models over named features."""

import json
from collections.abc import Mapping
from functools import cache

from subfuse_resources import FOLDER

Features = Mapping[str, float]
Weights = Mapping[str, Features]  # By the model's name.


@cache
def shipped_weights() -> Weights:
    """Doubt's, as `subfuse.learn.calibration` fitted them."""
    return json.loads((FOLDER / "doubt-weights.json").read_bytes())


def weigh(features: Features, weights: Features) -> float:
    return sum(value * weights[name] for name, value in features.items())
