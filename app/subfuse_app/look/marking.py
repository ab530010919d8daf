"""Marks the characters of a cue that are in doubt."""

import html

from subfuse.subtitles.cue import Cue
from subfuse_app.look.theme import colours

# A line in doubt has some doubt on every character. Those with this share of the worst one's are where to look.
SHARE_OF_WORST = 0.5
# Below this chance of being wrong, the doubt is about the line as a whole, such as whether it belongs.
LEAST_DOUBT = 0.005


def doubtful_characters(cue: Cue) -> set[int]:
    """Places in its text."""
    if not cue.flagged:
        return set()
    least = max(SHARE_OF_WORST * max(cue.character_doubt, default=0), LEAST_DOUBT)
    return {at for at, doubt in enumerate(cue.character_doubt) if doubt >= least}


def marked_text(cue: Cue) -> str:
    """As Qt's rich text."""
    look, doubtful = colours(), doubtful_characters(cue)
    mark = f'<u style="color: {look.doubt}; background: {look.doubt_fill}">{{}}</u>'
    characters = (mark.format(c) if at in doubtful else c for at, c in enumerate(map(html.escape, cue.text)))
    return f'<span style="white-space: pre-wrap">{"".join(characters)}</span>'
