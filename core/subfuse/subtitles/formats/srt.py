"""SubRip."""

import io
import re
from collections.abc import Sequence

import pysrt

from subfuse.subtitles.formats.angle_tags import COLOURS, ENTITY, switch_tags, switched, tagged, unescaped
from subfuse.subtitles.formats.blocks import Block, split_blocks, unlike_times
from subfuse.subtitles.formats.brace_tags import Pen
from subfuse.subtitles.formats.entry import WORD_JOINER, Entry, Look, Run, Script, merged

# Other angle brackets, as in "<sighs>", are text.
_TOKEN = re.compile(r"((?i:</?(?:[ibus]|br ?/?|font(?:\s[^<>]*)?)>)|\{\\[^{}]*\}|\\N)")
_FONT_COLOUR = re.compile(r"""color\s*=\s*["']?#?(\w+)""")
# SRT has no escapes. These are the places where some player would see a tag, an entity or an arrow.
_NEEDS_JOINER = re.compile(rf"<(?=[\s/]*[A-Za-z][^<>]*>)|\\|\{{(?=\\|\w:)|--(?=>)|(?={ENTITY.pattern})&")


def parse(text: str) -> Script:
    _, blocks = split_blocks(text, is_vtt=False)
    return Script([_entry(block) for block in blocks], recognised=bool(blocks) or not text.strip())


def render(entries: Sequence[Entry], original: str | None) -> str:
    settings = {block.line: block.settings for block in split_blocks(original or "", is_vtt=False)[1]}
    items = [
        pysrt.SubRipItem(number, entry.start_ms, entry.end_ms, _markup(entry), settings.get(entry.line, ""))
        for number, entry in enumerate(entries, 1)
    ]
    output = io.StringIO()
    pysrt.SubRipFile(items, eol="\n").write_into(output)
    return output.getvalue()


def _entry(block: Block) -> Entry:
    markup = "\n".join(block.rows)
    pen, runs = Pen(), []
    outer_colours: list[str] = []
    for index, part in enumerate(_TOKEN.split(markup)):
        tag = part.lower().strip("<>")
        if index % 2 == 0:
            runs.append(Run(unescaped(part), pen.look))
        elif part.startswith("{"):
            pen.obey(part)
        elif tag.startswith(("br", "/br", "\\")):
            runs.append(Run("\n", pen.look))
        elif tag.startswith("/font"):
            pen.look = pen.look._replace(colour=outer_colours.pop() if outer_colours else "")
        elif tag.startswith("font"):
            outer_colours.append(pen.look.colour)
            _obey_font(tag, pen)
        else:
            pen.look = switched(pen.look, tag[-1], on=not tag.startswith("/"))
    extras = pen.all_extras() | ({"positions"} if block.settings else set())
    return Entry(block.start_ms, block.end_ms, merged(runs), pen.place, block.line, markup, extras, pen.all_extras())


def _obey_font(tag: str, pen: Pen) -> None:
    if "face" in tag or "size" in tag:
        pen.extras.add("fonts")
    if found := _FONT_COLOUR.search(tag):
        colour = COLOURS.get(found[1], found[1].upper())
        if re.fullmatch("[0-9A-F]{6}", colour):
            pen.look = pen.look._replace(colour=colour)
        else:
            pen.extras.add("colours")


def _markup(entry: Entry) -> str:
    if entry.markup is not None:
        return entry.markup
    return (r"{\an8}" if entry.place == "top" else "") + unlike_times(tagged(entry.runs, _escaped, _tags))


def _escaped(text: str) -> str:
    return _NEEDS_JOINER.sub(rf"\g<0>{WORD_JOINER}", text)


def _tags(look: Look) -> list[tuple[str, str]]:
    font = [(f'<font color="#{look.colour.lower()}">', "</font>")] if look.colour else []
    return font + switch_tags(look, "bius")
