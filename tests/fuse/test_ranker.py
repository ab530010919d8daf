from dataclasses import replace

import pytest

from tests.fuse.senses import fuse, heard, hearing, seen, texts


@pytest.fixture(params=[(), ("transformer",)], ids=["transformer", "rules"])
def without(request):
    return request.param


@pytest.fixture
def fused(without):
    def run(shown, said, also_without=()):
        return texts([seen(shown, 1, 4)], [heard(said, 1, 3.8)], (*without, *also_without), score=hearing(said))[0]

    return run


@pytest.mark.parametrize(
    ("shown", "said", "right"),
    [
        ("这本书我已经看得很[热熟]了", "这本书我已经看得很熟了", "这本书我已经看得很熟了"),
        ("他[抢]着孩子走了进来", "他抱着孩子走了进来", "他抱着孩子走了进来"),
        ("这全是他凭空[社杜]撰的", "这全是他凭空度转的", "这全是他凭空杜撰的"),
        ("The [b]ouse was empty.", "The house was empty.", "The house was empty."),
        ("It was [r]ery [c]o[i][c]l.", "It was very cold.", "It was very cold."),
        ("Let[']us go.", "Let us go.", "Let us go."),
        ("JOHN: THE H[Q]USE was empty.", "The house was empty.", "JOHN: THE HOUSE was empty."),
        ("The wor[1l]d is wide.", "The world is wide.", "The world is wide."),
        ("THE [B]OUSE WAS EMPTY.", "The house was empty.", "THE HOUSE WAS EMPTY."),
        ("這是我們的[間]題", "这是我们的问题", "這是我們的問題"),
        ("They call it Al now.", "They call it AI now.", "They call it AI now."),
    ],
)
def test_the_ear_settles_what_the_eye_was_unsure_of(fused, shown, said, right):
    assert fused(shown, said) == right
    assert fused(shown, said, ["ranker", "transformer"]) == seen(shown, 1, 4).text


@pytest.mark.parametrize(
    ("shown", "said"),
    [
        ("您先坐下来休息", "你先坐下来休息"),
        ("她已经回家了", "他已经回家了"),
        ("别担心 慢慢来", "别担心啊慢慢来"),
        ("It is a hard task.", "It is a very hard tasks."),
        ("I like the colour.", "I like the color."),
    ],
)
def test_legible_text_wins_over_the_speech(fused, shown, said):
    assert fused(shown, said) == shown


@pytest.mark.parametrize(
    ("shown", "said"),
    [
        ("We leave in [5] minutes.", "We leave in five minutes."),
        ("We leave in [f][i][v][e] minutes.", "We leave in 5 minutes."),
        ("他今年已经[2][5]岁了", "他今年已经二十五岁了"),
        ("他今年已经[二][十][五]岁了", "他今年已经25岁了"),
    ],
)
def test_a_number_stays_as_it_is_shown(fused, shown, said):
    assert fused(shown, said) == seen(shown, 1, 4).text


@pytest.mark.parametrize(
    ("shown", "said"),
    [
        ("我们下_一起去看电影", "我们下午一起去看电影"),
        ("She opened the w_ _ow slowly.", "She opened the window slowly."),
    ],
)
def test_speech_supplies_what_is_covered(fused, shown, said):
    assert fused(shown, said) == said


@pytest.mark.parametrize("shown", ["_们下午一起去看电影", "我们下午一起去看电_"])
def test_a_row_off_the_centre_has_lost_an_end(shown, without):
    others = ["天气真不错", "你有时间吗", "那就这么定了"]
    blocks = [seen(shown, 1, 4), *(seen(text, 5 + 3 * n, 7 + 3 * n) for n, text in enumerate(others))]
    said = "我们下午一起去看电影"
    assert texts(blocks, [heard(said, 1, 3.8)], without, score=hearing(said), translated_from=frozenset())[0] == said


def test_bilingual_rows_are_kept_and_the_spoken_one_is_corrected(fused):
    assert fused("房子是空的\nThe [b]ouse was empty.", "The house was empty.") == "房子是空的\nThe house was empty."


@pytest.mark.parametrize(
    ("rows", "right"),
    [
        (["It is very late.", "We should go home.", "Close the wind[ao]w."], "Close the window."),
        (
            ["Il est déjà très tard.", "Rentrons chez nous.", "Ferme la fen[êe]tre, ch[ée]rie."],
            "Ferme la fenêtre, chérie.",
        ),
    ],
)
def test_a_translation_is_ranked_by_its_own_language_alone(rows, right):
    blocks = [seen(row, 3 * n, 3 * n + 2) for n, row in enumerate(rows)]
    assert texts(blocks, [heard("现在已经很晚了", 3 * n, 3 * n + 2) for n in range(3)])[-1] == right


def test_italics_follow_a_corrected_row():
    block = seen("She opened the w_ _ow\nvery slowly.", 1, 4)
    block = replace(block, rows=(block.rows[0], replace(block.rows[1], italic=True)))
    said = "She opened the window very slowly."
    [cue] = fuse([block], [heard(said, 1, 3.8)], score=hearing(said)).cues
    assert [cue.text[start:end] for start, end in cue.italics] == ["very slowly."]


def test_a_name_read_clearly_once_is_spelt_so_everywhere(without):
    blocks = [seen("这位是郗晟霖老师", 1, 3), seen("请郗[晨]霖上台", 4, 6)]
    speech = [heard("这位是西胜林老师", 1, 3), heard("请西胜林上台", 4, 6), heard("谢谢西胜林", 8, 10)]
    assert texts(blocks, speech, without, score=lambda _, texts: [0] * len(texts))[1:] == ["请郗晟霖上台", "谢谢郗晟霖"]


def test_the_glossary_spells_what_sounds_alike_but_not_what_does_not():
    speech = [heard("Ask Marlo about it.", 1, 3)]

    def against_by(log_odds):
        return lambda _, texts: [0] + [-log_odds] * (len(texts) - 1)

    assert texts([], speech, glossary=["Marlowe"], score=against_by(5)) == ["Ask Marlowe about it."]
    assert texts([], speech, glossary=["Marlowe"], score=against_by(25)) == ["Ask Marlo about it."]


def test_the_glossary_corrects_the_screen_without_sound():
    assert texts([seen("Ask Mar[i]owe about it.", 1, 3)], [], glossary=["Marlowe"]) == ["Ask Marlowe about it."]


def test_the_glossary_outweighs_what_was_heard(without):
    blocks, speech = [seen("Ask Mar[i]owe about it.", 1, 3)], [heard("Ask Mario about it.", 1, 3)]
    assert texts(blocks, speech, without, ["Marlowe"]) == ["Ask Marlowe about it."]


def test_the_common_model_chooses_among_homophones():
    speech = [heard("这是我们的问提", 1, 3, confidence=0.6)]
    assert texts([], speech, score=lambda _, texts: [0] + [-2] * (len(texts) - 1)) == ["这是我们的问题"]


def test_doubt_points_at_the_character_and_says_why():
    blocks = [seen("今天天气很好", 1, 3), seen("他住在[麓][岚]山下", 4, 6)]
    sure, unsure = fuse(
        blocks, [heard("今天天气很好", 1, 3), heard("他住在麓桥山下", 4, 6)], ["ranker", "transformer"]
    ).cues
    assert sure.doubt < 0.02 and not sure.flagged and not sure.reason
    assert unsure.flagged and unsure.reason == "heard 桥, saw 岚"
    assert unsure.text[unsure.character_doubt.index(max(unsure.character_doubt))] == "岚"


def test_without_speech_a_near_tie_between_scripts_goes_to_the_videos():
    def last(lines):
        return texts([seen(text, 3 * n, 3 * n + 2) for n, text in enumerate(lines)], [])[-1]

    assert last(["这个问题很难回答", "我们还没有决定", "请你再等一会儿", "他[沒没]有来过"]) == "他没有来过"
    assert last(["這個問題很難回答", "我們還未能決定", "請你再等一會兒", "他[没沒]有來過"]) == "他沒有來過"
    assert last(["这个问题很难回答", "我们还没有决定", "请你再等一会儿", "他[设没]有来过"]) == "他设有来过"
