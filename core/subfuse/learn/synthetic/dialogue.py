"""Draws what is said and shown, and when, at random."""

import random
from collections.abc import Sequence
from dataclasses import replace

from subfuse.learn.synthetic.clip import Line, Speech
from subfuse.learn.synthetic.sentences import Sentence, columns, without_stops
from subfuse.learn.synthetic.soundtrack import speech_span_ms

LONGEST_COLUMNS = {"en": 76, "zh": 48}
READING_MS_PER_COLUMN = {"en": 45, "zh": 85}
FILLERS = {"en": ("Well, ", "Um, ", "You know, ", "So, ", "I mean, "), "zh": ("嗯，", "那个，", "就是", "然后", "其实")}
SHORT_LINES = {"en": ("No!", "Yes.", "Why?", "OK.", "Go!", "Me?"), "zh": ("好", "对", "走", "谁？", "是吗", "不行")}
REPEAT_GAP_MS = 240  # Without a gap, a repeated line would be one cue.


def random_lines(
    rng: random.Random, sentences: Sequence[Sentence], duration_ms: int, bilingual: bool, voices: Sequence[str]
) -> tuple[Line, ...]:
    """`sentences` are all Mandarin or all English. With `voices` they are spoken, and some are not shown."""
    from opencc import OpenCC

    language = sentences[0].language
    in_one_script = OpenCC("t2s" if rng.random() < 0.8 else "s2t").convert
    drops_stops = rng.random() < 0.65
    cast = rng.sample(list(voices), min(len(voices), 2))
    unshown_share, usual_delay_ms = rng.choice([0, 0, 0.2]), rng.choice([80, 80, 80, 450, -350])

    def written(text: str) -> str:
        if Sentence(text).language != "zh":
            return text
        return without_stops(in_one_script(text)) if drops_stops else in_one_script(text)

    lines: list[Line] = []
    sentence = None
    start_ms = rng.randint(400, 1000)
    while True:
        previous, sentence = sentence, _next_sentence(rng, sentences, sentence, bilingual)
        if sentence == previous:
            start_ms += REPEAT_GAP_MS
        text = written(sentence.text)
        reading_ms = 500 + round(columns(text) * READING_MS_PER_COLUMN[language] * rng.uniform(0.8, 1.3))
        line = Line(text, start_ms, start_ms + reading_ms)
        if cast:
            said = rng.choice(FILLERS[language]) + sentence.text if rng.random() < 0.15 else sentence.text
            line = replace(line, speech=Speech(rng.choice(cast), said, usual_delay_ms))
            speech_start_ms, speech_end_ms = speech_span_ms(line)
            line = replace(line, end_ms=start_ms + speech_end_ms - speech_start_ms + rng.randint(200, 450))
            if said == sentence.text and columns(text) > 8 and rng.random() < unshown_share:
                line = replace(line, start_ms=line.start_ms + 500, end_ms=line.end_ms + 1000, shown=False)
        if line.end_ms + max(usual_delay_ms, 200) > duration_ms:
            return tuple(lines)
        lines.append(
            replace(line, text=f"{text}\n{written(sentence.translation)}") if bilingual and line.shown else line
        )
        start_ms = line.end_ms + rng.choice([0, 0, 80, rng.randint(120, 600), rng.randint(400, 1800)])


def _next_sentence(
    rng: random.Random, sentences: Sequence[Sentence], previous: Sentence | None, bilingual: bool
) -> Sentence:
    """Now and then one of those that trip readers up: a repeat, a near twin or a single word."""
    fresh, luck = rng.choice(sentences), rng.random()
    if previous is None or bilingual or luck > 0.14:
        return fresh
    if luck < 0.03:
        return previous
    if luck < 0.08:
        return Sentence(rng.choice(SHORT_LINES[fresh.language]))
    pieces, donors, joint = (
        (previous.text.split(), fresh.text.split(), " ")
        if fresh.language == "en"
        else (list(previous.text), list(fresh.text), "")
    )
    at = rng.randrange(len(pieces))
    donor = rng.choice(donors)
    if not (donor.isalpha() and pieces[at].isalpha()):
        return fresh
    return Sentence(joint.join([*pieces[:at], donor, *pieces[at + 1 :]]))
