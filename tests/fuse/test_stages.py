"""Which lines there are: the filter, the merge, the splitter, the remover and the padder."""

from dataclasses import replace

import pytest

from tests.fuse.senses import fuse, heard, seen, texts

SHOWN = [seen("今天的会议到此结束", 1, 3), seen("大家回去好好休息", 4, 6)]
SAID = [heard("今天的会议到此结束。", 1, 2.8), heard("大家回去好好休息。", 4, 5.8)]


def test_filter_keeps_the_text_nearest_to_the_speech():
    blocks = [seen("欢迎光临本店", 1, 3), *SHOWN]
    fusion = fuse(blocks, SAID)
    assert [cue.text for cue in fusion.cues] == [block.text for block in SHOWN]
    assert [rejected.cue.text for rejected in fusion.rejected] == ["欢迎光临本店"]
    assert "欢迎光临本店" in texts(blocks, SAID, without=["filter"])


def test_filter_tries_the_neighbouring_speech_and_then_confidence():
    rivals = [seen("[欢][迎]光临", 10, 12), seen("出口在左边", 10, 12)]
    assert texts(rivals, [heard("欢迎光临", 5, 6), heard("啊", 10, 11)])[-1] == "欢迎光临"
    assert texts(rivals, [heard("啊", 10, 11)]) == ["出口在左边"]


@pytest.mark.parametrize(("score", "source"), [(0.4, "screen"), (0.05, "speech")])
def test_filter_restores_spoken_text_that_was_only_just_rejected(score, source):
    blocks = [SHOWN[0], replace(SHOWN[1], subtitle_score=score, rejection="Unlike the others")]
    assert [cue.source for cue in fuse(blocks, SAID).cues] == ["screen", source]


def test_filter_restores_nothing_in_place_of_a_sure_subtitle():
    translation = replace(seen("See you tomorrow.", 0, 1), start_ms=SHOWN[1].start_ms, end_ms=SHOWN[1].end_ms)
    blocks = [SHOWN[0], translation, replace(SHOWN[1], subtitle_score=0.4, rejection="Unlike the others")]
    assert texts(blocks, SAID) == [SHOWN[0].text, translation.text]


def test_merge_joins_two_readings_of_one_subtitle():
    blocks = [seen("今天的会[仪][到]此结束", 1, 2), seen("今天的会议到此结束", 2, 3)]
    [cue] = fuse(blocks, SAID[:1]).cues
    assert (cue.id, cue.text, cue.start_ms, cue.end_ms) == (blocks[0].id, "今天的会议到此结束", 1000, 3000)
    assert len(texts(blocks, SAID[:1], without=["merge"])) == 2


def test_merge_leaves_legible_near_twins_and_repeats_apart():
    blocks = [seen("他买了三本书", 1, 2), seen("他买了五本书", 2, 3), seen("他买了五本书", 3.16, 4)]
    assert len(texts(blocks, [heard("他买了三本书", 1, 2)], without=["splitter"])) == 3


def test_splitter_parts_similar_lines_that_were_both_said():
    blocks = [seen("这可能[就]是一场误会", 1, 3), seen("这可能[不]是一场误会", 3, 5)]
    speech = [heard("这可能就是一场误会，这可能不是一场误会", 1, 5)]
    assert texts(blocks, speech) == ["这可能就是一场误会", "这可能不是一场误会"]
    assert len(texts(blocks, speech, without=["splitter"])) == 1


def test_remover_drops_only_unspoken_text_that_is_unlike_the_subtitles():
    sign, lyric = seen("禁止停车", 7, 9, subtitle_score=0.55), seen("月亮升起来", 10, 12)
    sound = seen("（敲门声）", 13, 14, subtitle_score=0.55)
    more = [seen("我们明天再见", 20, 22)], [heard("我们明天再见", 20, 22)]
    blocks, speech = [*SHOWN, sign, lyric, sound, *more[0]], SAID + more[1]
    assert [rejected.cue.text for rejected in fuse(blocks, speech).rejected] == ["禁止停车"]
    assert "禁止停车" in texts(blocks, speech, without=["remover"])


@pytest.mark.parametrize(
    ("said", "next_subtitle", "padded"),
    [
        ("从那天", "从那天起他就再也没来过", False),
        ("也会带一些", "他会拿一些很奇怪的东西", False),
        ("我想问你一件事", "我想问您一件事阿姨", False),
        ("道理我已经讲过了", "你自己想清楚", True),
        ("各位观众晚上好", "今天聊一聊孩子的睡眠", True),
    ],
)
def test_padder_adds_speech_unless_it_is_part_of_the_next_subtitle(said, next_subtitle, padded):
    blocks, speech = [seen(next_subtitle, 3, 6)], [heard(said, 1, 2.5), heard(next_subtitle, 3, 5.8)]
    assert texts(blocks, speech) == [said] * padded + [next_subtitle]
    assert texts(blocks, speech, without=["padder"]) == [next_subtitle]


def test_a_line_from_speech_is_flagged_only_among_subtitles():
    speech = [*SAID, heard("我们明天早上再见。", 7, 9, confidence=0.999)]
    added = fuse(SHOWN, speech).cues[-1]
    assert (added.source, added.flagged, added.reason) == ("speech", True, "said, but not shown")
    assert not fuse([], speech).cues[-1].flagged


def test_fillers_are_neither_put_back_nor_made_cues():
    speech = [heard("那个，今天的会议就到此结束了", 0.5, 3), SAID[1], heard("嗯……", 8, 9), heard("Um, uh.", 11, 12)]
    fusion = fuse(SHOWN, speech)
    assert [cue.text for cue in fusion.cues] == [block.text for block in SHOWN]
    assert not fusion.rejected


@pytest.mark.parametrize("lag_s", [-2, -1, 1, 2])
def test_subtitles_may_lead_or_lag_their_speech(lag_s):
    sentences = ["今天的会议到此结束", "大家回去好好休息", "明天九点准时出发"]
    blocks = [seen(text, 3 + 2.2 * n + lag_s, 5 + 2.2 * n + lag_s) for n, text in enumerate(sentences)]
    cues = fuse(blocks, [heard(text, 3 + 2.2 * n, 5 + 2.2 * n) for n, text in enumerate(sentences)]).cues
    assert [(cue.text, cue.heard, cue.flagged) for cue in cues] == [(text, text, False) for text in sentences]


def test_translation_is_decided_for_each_language_and_can_be_overruled():
    english = [heard("The meeting is over.", 1, 2.8), heard("Get some rest.", 4, 5.8), heard("Good night.", 7, 8)]
    speech = [*english, heard("他们终于走了", 20, 22)]
    fusion = fuse(SHOWN, speech)
    assert fusion.translated == {"en"}
    assert [cue.text for cue in fusion.cues[2:]] == ["他们终于走了"]
    assert [(rejected.cue.text, rejected.worth_review) for rejected in fusion.rejected] == [("Good night.", True)]
    assert "Good night." in texts(SHOWN, speech, translated_from=frozenset())


def test_one_sign_does_not_make_a_video_a_translation():
    speech = [heard("We walked for a long time.", 3 * n, 3 * n + 2) for n in range(6)]
    assert not fuse([seen("出口", 0, 2)], speech).translated


def test_speech_that_was_not_understood_is_listed_for_review():
    fusion = fuse(SHOWN, [*SAID, heard("", 8, 10), heard("谢谢观看", 12, 14, confidence=0.1)])
    assert len(fusion.cues) == 2
    assert [(r.cue.start_ms, r.worth_review) for r in fusion.rejected] == [(8000, True), (12_000, True)]


@pytest.mark.parametrize("tag", ["zh", "zh-CN", "zh_CN"])
def test_speech_in_the_language_to_keep_fills_a_gap_however_its_tag_is_spelt(tag):
    assert [cue.source for cue in fuse(SHOWN[:1], SAID, keep_language=tag).cues] == ["screen", "speech"]


def test_a_subtitle_ends_when_the_next_in_its_place_starts_whatever_the_top_shows_meanwhile():
    top = [seen("第一章", 1.2, 1.8, top=True), seen("北京的早晨", 2, 2.6, top=True)]
    cues = fuse([seen("今天的会议到此结束", 1, 4.3), *top, SHOWN[1]], SAID).cues
    assert [(cue.start_ms, cue.end_ms) for cue in cues if cue.place == "bottom"] == [(1000, 4000), (4000, 6000)]
