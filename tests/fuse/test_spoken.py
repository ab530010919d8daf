from dataclasses import replace
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from subfuse.fuse.second_hearing import worth_hearing_again
from subfuse.text import is_wide, letters
from tests.fuse.senses import fuse, heard, hearing, seen, texts

ENGLISH = st.lists(st.sampled_from(["we", "walked", "home,", "extraordinary", "today.", "it's"]), min_size=1).map(
    " ".join
)
CHINESE = st.lists(st.sampled_from(["我们", "今天", "回家,", "非常高兴", "了。"]), min_size=1, max_size=30).map("".join)
SPEECH = st.lists(st.tuples(ENGLISH | CHINESE, st.integers(0, 20), st.integers(10, 100)), max_size=4)
SHOWN = st.text("我们今天回家 ,", min_size=1, max_size=9).map("了{}".format) | ENGLISH
SCREEN = st.lists(st.tuples(SHOWN, st.booleans(), st.integers(0, 40), st.integers(4, 50)), max_size=4)


def in_turn(items, make):
    made, now = [], 0
    for *content, pause, length in items:
        made.append(make(*content, (now + pause) / 10, (now + pause + length) / 10))
        now += pause + length
    return made


@given(SPEECH)
@settings(max_examples=40)
def test_cues_from_speech_keep_every_word_in_two_rows_and_seven_seconds(items):
    speech = in_turn(items, heard)
    cues = fuse([], speech).cues
    assert letters("".join(cue.text for cue in cues)) == letters("".join(utterance.text for utterance in speech))
    for cue in cues:
        rows = cue.text.split("\n")
        assert len(rows) <= 2 and 0 < cue.end_ms - cue.start_ms <= 7000
        assert all(len(row) <= 42 and sum(map(is_wide, row)) <= 16 for row in rows)


@given(SCREEN, SPEECH)
@settings(max_examples=60)
def test_cues_never_overlap_and_each_character_has_a_doubt(shown, said):
    def show(text, unsure, *times):
        return seen("".join(f"[{c}]" if unsure and c.isalnum() else c for c in text[:20].strip()), *times)

    cues = fuse(in_turn(shown, show), in_turn(said, heard), score=hearing("我们今天 we walked")).cues
    assert all(first.end_ms <= second.start_ms for first, second in pairwise(cues))
    assert len({cue.id for cue in cues}) == len(cues)
    assert all(len(cue.character_doubt) == len(cue.text) and 0 <= cue.doubt <= 1 for cue in cues)


def test_speech_is_cut_at_sentences_and_clauses_and_into_even_rows():
    said = "We came home late. When the lights went out at last, nobody in the house said a word to Mr. Lee all night."
    assert texts([], [heard(said, 1, 7)]) == [
        "We came home late.",
        "When the lights went out at last,",
        "nobody in the house said a\nword to Mr. Lee all night.",
    ]


def test_a_chinese_row_is_not_broken_inside_a_word():
    [text] = texts([], [heard("这家公司的所有员工都可以居住在附近", 1, 5)])
    assert all(word in text for word in ("公司", "所有", "员工", "可以", "居住"))


def test_speech_follows_the_screens_script_and_marks():
    lines = ["這個問題很難", "我們還沒決定", "請再等一會兒"]
    blocks = [seen(text, 3 * n, 3 * n + 2) for n, text in enumerate(lines)]
    speech = [heard(text, 3 * n, 3 * n + 2) for n, text in enumerate([*lines, "对,头发太长。"])]
    assert texts(blocks, speech)[-1] == "對 頭髮太長"


def test_without_a_screen_the_language_option_gives_the_script():
    speech = [heard("对,我們走吧。", 1, 2)]
    assert texts([], speech) == ["对，我们走吧"]
    assert texts([], speech, language="zh-TW") == ["對，我們走吧"]


def test_the_large_model_is_for_doubt():
    clear = [heard("今天的会议到此结束", 4 * n, 4 * n + 3, confidence=0.9) for n in range(12)]
    murky = [heard("大家回去好好休息一下再说", 60 + 4 * n, 63 + 4 * n, confidence=0.4) for n in range(3)]
    blocks = [seen(utterance.text, utterance.start_ms / 1000, utterance.end_ms / 1000) for utterance in clear]
    assert worth_hearing_again(fuse(blocks, clear), clear, "balanced") == []
    assert worth_hearing_again(fuse(blocks, clear + murky), clear + murky, "balanced") == murky


def test_the_best_quality_hears_again_for_one_doubtful_letter_but_not_for_many_sure_ones():
    text = "We walked along the river until the light was gone"
    said = [heard(text, 4 * n, 4 * n + 3) for n in range(20)]
    fusion = fuse([seen(text, 4 * n, 4 * n + 3) for n in range(20)], said, without=["transformer"])

    def heard_again(doubts):
        fused = tuple(replace(it, cue=replace(it.cue, character_doubt=doubts)) for it in fusion.fused)
        return worth_hearing_again(replace(fusion, fused=fused), said, "best")

    assert heard_again((0.002,) * 50) == []
    assert heard_again((0.1,) + (0.0,) * 49) == said


def test_a_short_sentence_after_a_pause_is_not_taken_for_words_that_were_tidied_away():
    def in_one_breath(first, pause_s, second):
        before, after = heard(first, 1, 3), heard(second, 3 + pause_s, 4 + pause_s)
        return [replace(before, end_ms=after.end_ms, words=before.words + after.words)]

    shown = [seen("The bridge is closed.", 1, 3.05)]
    assert texts(shown, in_one_breath("The bridge is closed.", 0.5, "Turn back now."))[1:] == ["Turn back now."]
    lingering = [seen("The bridge is closed.", 1, 3.5)]
    assert texts(lingering, in_one_breath("The bridge is closed.", 0.2, "So turn back now."))[1:] == [
        "So turn back now."
    ]
    assert texts(shown, in_one_breath("The bridge is closed,", 0.5, "as you know."))[1:] == []
    assert texts(shown, in_one_breath("The bridge is closed.", 0.1, "You know."))[1:] == []
