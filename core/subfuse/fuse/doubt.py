"""The probability that a character, and so a cue, is wrong."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from subfuse.fuse.alignment import NEAR_HOMOPHONE_COST, key, keys, sound_distance
from subfuse.fuse.edits import unsureness
from subfuse.fuse.lines import Passage
from subfuse.fuse.reading import Reading
from subfuse.fuse.transcript import Transcript
from subfuse.fuse.weights import Features, Weights, weigh
from subfuse.listen.evidence import Word
from subfuse.subtitles.cue import Cue, Source
from subfuse.text import is_wide
from subfuse.watch.evidence import Character

# About nine in ten wrong cues have more doubt than this, and a lower bar mostly adds right ones.
FLAGGED_DOUBT = 0.12
MOST_CORRECTIONS = 3  # A line that needed this many was hardly legible at all.
LEAST_CHANCE = 1e-4


@dataclass(frozen=True)
class Suspect:
    """One character of a cue, with the evidence about it."""

    text: str
    model: str = ""  # Which weights judge it: "seen", "reread" by the transformer, "heard", or none for a mark.
    features: Features = field(default_factory=dict)
    reason: str = ""  # What to say if it is the cue's most doubtful.

    def doubt(self, weights: Weights) -> float:
        return _chance(weigh(self.features, weights[self.model])) if self.features else 0.0


def log_odds(chance: float) -> float:
    chance = min(max(chance, LEAST_CHANCE), 1 - LEAST_CHANCE)
    return math.log(chance / (1 - chance))


def seen_suspects(passage: Passage, readings: Sequence[Reading], transcript: Transcript) -> list[Suspect]:
    """For each character of the best reading."""
    best, suspects = readings[0], []
    lettered = [character for character in passage.characters if key(character.text)]
    murk = log_odds(1 - sum(character.confidence for character in lettered) / max(len(lettered), 1))
    surprises = _surprises(best)
    for slot, text in enumerate(best.slots):
        if not keys(text):
            suspects += [Suspect(mark) for mark in text]
            continue
        character = passage.characters[slot // 2] if slot % 2 else Character("", 0.5)  # Only the ear has it.
        partner = passage.partners[slot // 2] if slot % 2 else None
        heard = "" if partner is None else transcript.letters[partner].text
        distance = sound_distance(keys(text)[0], key(heard)) if heard else float(bool(slot % 2))
        # What other readings put before a letter, or after the last, counts against that letter.
        around = slice(slot - slot % 2, slot + 1 + (slot == len(best.slots) - 2))
        rivals = [reading for reading in readings if reading.slots[around] != best.slots[around]]
        features = {
            "bias": 1.0,
            "unsure": max(unsureness(character), _letter_lost_before(passage, slot // 2)),
            "murk": murk,
            "rivals": log_odds(sum(reading.probability for reading in rivals)),
            "changed": float(text != character.text),
            "corrections": float(min(len(best.edits), MOST_CORRECTIONS)),
            "confirmed": float(distance == 0),
            "sounds_right": float(0 < distance <= NEAR_HOMOPHONE_COST),
            "contradicted": float(bool(passage.span) and distance > NEAR_HOMOPHONE_COST),
            "wide": float(is_wide(text[0])),
        }
        if surprises:
            features["surprise"] = log_odds(1 - math.exp(-surprises[slot] / len(keys(text))))
        reason, model = _reason(passage, best, slot, transcript), "reread" if surprises else "seen"
        suspects += [Suspect(c, model, features, reason) if key(c) else Suspect(c) for c in text]
    return suspects


def heard_suspect(letter: str, word: Word, disputed: bool, heard_twice: bool) -> Suspect:
    features = {
        "bias": 1.0,
        "unsure": log_odds(1 - word.confidence),
        "disputed": float(disputed),
        "confirmed": float(heard_twice and not disputed),
        "wide": float(is_wide(letter)),
    }
    return Suspect(letter, "heard", features, f"unsure of hearing {word.text.strip(' .,?!，。？！')}")


def cue_features(suspects: Sequence[Suspect], signs: Features, weights: Weights) -> Features:
    """`signs` are about the cue as a whole."""
    right = math.prod(1 - suspect.doubt(weights) for suspect in suspects)
    return {"bias": 1.0, "characters": log_odds(1 - right), **signs}


def cue_doubt(source: Source, suspects: Sequence[Suspect], signs: Features, weights: Weights) -> float:
    return _chance(weigh(cue_features(suspects, signs, weights), weights[f"{source}_cue"]))


def with_doubt(cue: Cue, suspects: Sequence[Suspect], signs: Features, weights: Weights) -> Cue:
    doubt, doubts = cue_doubt(cue.source, suspects, signs, weights), [suspect.doubt(weights) for suspect in suspects]
    reason = ""
    if doubt >= FLAGGED_DOUBT:
        reason = suspects[doubts.index(max(doubts))].reason
        ordinary = {**signs, "unlike": 0, "unspoken": 0}
        if cue.source == "screen" and cue_doubt("screen", suspects, ordinary, weights) < doubt / 2:
            reason = "nobody says it" if signs["unspoken"] else "looks unlike the other subtitles"
    rounded = tuple(round(value, 3) for value in doubts)
    return replace(cue, doubt=round(doubt, 4), character_doubt=rounded, flagged=doubt >= FLAGGED_DOUBT, reason=reason)


def _surprises(reading: Reading) -> dict[int, float]:
    """By the slots with letters. The transformer's doubt about any other counts against the next, or the last."""
    lettered = [slot for slot, text in enumerate(reading.slots) if keys(text)]
    surprises: dict[int, float] = defaultdict(float)
    for slot, surprise in enumerate(reading.surprise if lettered else ()):
        surprises[lettered[min(bisect_left(lettered, slot), len(lettered) - 1)]] += surprise
    return surprises


def _letter_lost_before(passage: Passage, place: int) -> float:
    """The log odds that the space or mark before that character is really a letter."""
    before = passage.characters[max(place - 1, 0) : place]
    return log_odds(sum(chance for c in before if not key(c.text) for text, chance in c.alternatives if keys(text)))


def _chance(odds: float) -> float:
    return 1 / (1 + math.exp(-odds))


def _reason(passage: Passage, best: Reading, slot: int, transcript: Transcript) -> str:
    """Names a wide character by itself, and a letter by its word."""
    first = last = slot
    if not is_wide(best.slots[slot].strip()[0]):
        while first and not best.slots[first - 1].isspace():
            first -= 1
        while last + 1 < len(best.slots) and not best.slots[last + 1].isspace():
            last += 1
    places = range(first // 2, (last + 1) // 2)
    saw, chosen = "".join(passage.characters[place].text for place in places), "".join(best.slots[first : last + 1])
    partners = [partner for place in places if (partner := passage.partners[place]) is not None]
    heard = chosen if not places else ""
    if partners:
        heard = (
            transcript.letters[partners[0]].text
            if first == last
            else transcript.text(range(partners[0], partners[-1] + 1))
        )
    if heard and keys(heard) != keys(saw):
        return f"heard {heard.strip('.,?!')}, saw {saw.strip('.,?!') or 'nothing'}"
    return f"{saw} is hard to read" if chosen == saw else f"saw {saw}, but {chosen} fits better"
