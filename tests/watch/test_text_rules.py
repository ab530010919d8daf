"""The rules that work on characters alone."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from subfuse.box import Box
from subfuse.watch import ctc
from subfuse.watch.evidence import Character, Row
from subfuse.watch.matching import assign
from subfuse.watch.pooling import pool
from subfuse.watch.readings import best_readings
from subfuse.watch.rect import Rect
from subfuse.watch.typography import as_typeset


def read(text, confidence=0.99):
    """Evenly spaced. An underscore is a character that was dropped."""
    return tuple(Character(c, confidence, (), (n + 0.5) / len(text)) for n, c in enumerate(text) if c != "_")


def hesitating(text):
    return [replace(c, alternatives=tuple((other, 0.005) for other in "Il1" if other != c.text)) for c in read(text)]


def text_of(characters):
    return "".join(character.text for character in characters)


def test_decoding_merges_repeats_keeps_doubles_and_lists_rivals():
    steps = [[0, 0.7, 0.3, 0], [0.1, 0.9, 0, 0], [1, 0, 0, 0], [0, 0.6, 0.4, 0]]
    first, second = ctc.decode(np.array(steps), ["", "日", "目", " "])
    assert (first.text, first.confidence, second.text, second.alternatives) == ("日", 0.9, "日", (("目", 0.4),))


@pytest.mark.parametrize(
    ("pair", "hint", "text"),
    [
        ("Ia", 0.3, "I a"),
        ("Ia", 0.05, "Ia"),
        ("ll", 0.3, "ll"),
        ("日目", 0.05, "日 目"),
        ("日目", 0.01, "日目"),
        ("日a", 0.3, "日a"),
    ],
)
def test_a_hint_of_a_space_counts_by_script(pair, hint, text):
    steps = np.array([[0, 1, 0, 0], [1 - hint, 0, 0, hint], [0, 0, 1, 0]])
    assert text_of(ctc.decode(steps, ["", *pair, " "])) == text


def test_pooling_restores_a_dropped_character_and_outvotes_a_misread_one():
    assert text_of(pool([(read("今_天气好"), 1), (read("今天天汽好"), 1), (read("今天天气好"), 0.9)])) == "今天天气好"


def test_a_reading_that_rules_a_character_out_beats_one_that_prefers_it():
    prefers = (Character("目", 0.95, (("日", 0.05),)),)
    (pooled,) = pool([(prefers, 1), ((Character("日", 1.0),), 1)])
    assert (pooled.text, pooled.alternatives[0][0]) == ("日", "目")


readings = st.tuples(st.builds(read, st.text("ab 字_", max_size=8), st.floats(0.1, 1)), st.floats(0.01, 10))


@given(readings, st.integers(1, 4))
def test_pooling_a_reading_with_itself_changes_nothing(reading, copies):
    pooled = pool([reading] * copies)
    assert text_of(pooled) == text_of(reading[0])
    assert [c.confidence for c in pooled] == pytest.approx([c.confidence for c in reading[0]])


@given(st.lists(readings, min_size=1, max_size=4))
def test_pooling_invents_nothing_and_gives_probabilities(several):
    for character in pool(several):
        assert any(character.text in text_of(characters) for characters, _ in several)
        assert 0 < character.confidence + sum(share for _, share in character.alternatives) <= 1 + 1e-9


def test_the_best_readings_begin_with_the_rows_own_text():
    unsure = (Character("常", 1.0), Character("然", 0.6, (("熟", 0.3), ("", 0.1))))
    rows = [Row(unsure, Box(0, 0, 1, 1)), Row(read("好", 1.0), Box(0, 0, 1, 1))]
    assert best_readings(rows) == [("常然\n好", 0.6), ("常熟\n好", 0.3), ("常\n好", 0.1)]


@pytest.mark.parametrize(
    ("misread", "meant"),
    [
        ("l think l'm late", "I think I'm late"),
        ("lt is on the tabIe", "It is on the table"),
        ("I can't te11 at al1", "I can't tell at all"),
        ("You' re here", "You're here"),
        ('“Yes," he said', "“Yes,” he said"),
        ("Did you call？", "Did you call?"),
        ("那..….好吧", "那……好吧"),
        ("Well.. no", "Well... no"),
        ("12 مالس", "سلام 12"),
    ],
)
def test_look_alikes_are_mended(misread, meant):
    assert text_of(as_typeset(hesitating(misread))) == meant


@pytest.mark.parametrize(
    "text",
    ["l'eau et l'air", "McIntosh met Al", "the 1st of 11", "5 l of milk", 'a "plain" quote'],
)
def test_what_only_resembles_a_look_alike_is_left(text):
    assert text_of(as_typeset(hesitating(text))) == text


def test_a_sure_reading_is_never_mended():
    assert text_of(as_typeset(read("LinkedIn on win11"))) == "LinkedIn on win11"


def test_competing_boxes_go_to_the_tracks_that_fit_best_overall():
    tracks = [Rect(0, 0, 100, 20), Rect(40, 0, 140, 20)]
    assert sorted(assign([Rect(25, 0, 125, 20), Rect(45, 0, 145, 20), Rect(0, 90, 99, 110)], tracks)) == [
        (0, 0),
        (1, 1),
    ]
