from pypinyin import Style, pinyin

from subfuse.fuse.chinese import syllables


def test_syllables_are_those_that_pypinyin_itself_gives():
    for character in map(chr, [*range(0x3400, 0xA000, 7), *map(ord, "欸绿女嗯呣行了")]):
        readings = pinyin(character, Style.NORMAL, heteronym=True, errors="ignore")
        assert syllables(character) == (tuple(readings[0][:2]) if readings else ())
