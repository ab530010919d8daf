from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from subfuse.learn.synthetic import Font


def test_font_does_not_cover_a_character_that_it_lists_but_leaves_blank(tmp_path):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((0, 700))
    pen.lineTo((500, 0))
    pen.closePath()
    glyphs = {".notdef": TTGlyphPen(None).glyph(), "drawn": pen.glyph(), "blank": TTGlyphPen(None).glyph()}
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord("a"): "drawn", ord("b"): "blank"})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (600, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.save(tmp_path / "gaps.ttf")
    font = Font(str(tmp_path / "gaps.ttf"))
    assert [font.covers(text) for text in ("a a", "ab", "ac")] == [True, False, False]
