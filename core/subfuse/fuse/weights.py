"""Doubt's linear models, as `subfuse.learn.calibration` fitted them."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

WEIGHTS_FILE = "doubt-weights.json"
Features = Mapping[str, float]
Weights = Mapping[str, Features]  # By the model's name.


@cache
def shipped_weights() -> Weights:
    return json.loads(files("subfuse_resources").joinpath(WEIGHTS_FILE).read_bytes())


def weigh(features: Features, weights: Features) -> float:
    return sum(value * weights[name] for name, value in features.items())
