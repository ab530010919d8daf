"""The fonts that we draw with."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from PIL import ImageFont

from subfuse.errors import SubfuseError

SYSTEM_FOLDER = Path("/usr/share/fonts")

# Families that a subtitle might use, as patterns for the file names of Debian's packages.
PLAIN_FAMILIES = (
    *("NotoSansCJK-*", "NotoSerifCJK-*", "wqy-microhei*", "wqy-zenhei*", "[gb]kai00mp*", "gbsn00lp*", "LXGWWenKai-*"),
    *("SmileySans-*", "MTLmr3m*", "cwyen*", "setofont.*", "NanumGothic*", "NanumMyeongjo*", "NanumSquareRound*"),
    *("DejaVuSans*", "DejaVuSerif*", "LiberationSans-*", "LiberationSerif-*", "LiberationMono-*", "OpenSans-*"),
    *("Roboto-[BMRIL]*", "RobotoCondensed-*", "Lato-[BMRIL]*", "ComicNeue-*", "Carlito-*", "Caladea-*", "FreeSans*"),
    *("FreeSerif*", "Cantarell-[BRL]*", "Cabin-*"),
    *("Quicksand-*", "LeagueSpartan-[BMR]*", "NimbusSansNarrow-*", "URWGothic-*", "URWBookman-*", "P052-*", "C059-*"),
    *("PT[SFN]*", "ClearSans-*", "NotoSans-*", "NotoSerif-*", "Loma*", "Garuda*", "Lohit-Devanagari*"),
    *(
        f"Noto{style}{script}-*"
        for style in ("Sans", "Serif")
        for script in ("Hebrew", "Thai", "Devanagari", "Bengali", "Tamil", "Telugu", "Georgian", "Armenian", "Khmer")
    ),
    *("NotoSansArabic-*", "NotoNaskhArabic-*", "NotoKufiArabic-*"),
)
ORNATE_FAMILIES = ("[Ll]obster*", "DancingScript*", "Kaushan*", "Z003*")
# Kept out of training, to measure on.
TEST_FAMILIES = frozenset(
    {
        *("wqy-zenhei*", "gbsn00lp*", "NanumSquareRound*", "Lato-[BMRIL]*", "ClearSans-*", "Caladea-*", "Cabin-*"),
        *("Garuda*", "Lohit-Devanagari*", "NotoSerifHebrew-*", "NotoSansArabic-*", "NotoSerifTamil-*", "Kaushan*"),
    }
)
VALIDATION_FAMILIES = frozenset({"wqy-microhei*", "OpenSans-*", "Carlito-*", "P052-*"})
SIMPLIFIED_CHINESE_FACE = 2  # Within Noto's CJK collections.


@dataclass(frozen=True)
class Font:
    file: str  # A path, or the name of a file among the system's fonts.
    index: int = 0
    family: str = ""

    def at(self, size: int) -> ImageFont.FreeTypeFont:
        return _load(self, size)

    def covers(self, text: str) -> bool:
        wanted = set("".join(text.split()))
        return _characters(self).issuperset(map(ord, wanted)) and all(_has_ink(self, c) for c in wanted)

    @property
    def slanted(self) -> bool:
        return "italic" in _full_name(self) or "oblique" in _full_name(self)

    @property
    def bold(self) -> bool:
        return "bold" in _full_name(self) or "black" in _full_name(self)


SANS = Font("NotoSansCJK-Regular.ttc", SIMPLIFIED_CHINESE_FACE)
SANS_BOLD = Font("NotoSansCJK-Bold.ttc", SIMPLIFIED_CHINESE_FACE)
SERIF = Font("NotoSerifCJK-Regular.ttc", SIMPLIFIED_CHINESE_FACE)
DEJAVU = Font("DejaVuSans.ttf")
DEJAVU_BOLD = Font("DejaVuSans-Bold.ttf")


def installed(folder: Path = SYSTEM_FOLDER, families: Sequence[str] = PLAIN_FAMILIES) -> list[Font]:
    """The faces of `families` under `folder`, in a fixed order."""
    files = sorted({path.name: path for path in sorted(folder.rglob("*.[ot]t[fc]"))}.items())
    return [
        Font(str(path), SIMPLIFIED_CHINESE_FACE if path.match("Noto*CJK*.ttc") else 0, family)
        for family in families
        for _, path in files
        if path.match(family)
    ]


def pick(fonts: Sequence[Font], text: str, rng: random.Random) -> Font | None:
    """A font that can draw `text`. Each family is as likely as the next, however many faces it has."""
    able = [font for font in fonts if font.covers(text)]
    if not able:
        return None
    family = rng.choice(sorted({font.family for font in able}))
    return rng.choice([font for font in able if font.family == family])


@lru_cache(maxsize=256)
def _load(font: Font, size: int) -> ImageFont.FreeTypeFont:
    try:
        return ImageFont.truetype(font.file, size, font.index)
    except OSError:
        raise SubfuseError(f"The font {font.file} is not installed.") from None


@cache
def _has_ink(font: Font, character: str) -> bool:
    """Some fonts list characters that they leave blank."""
    return font.at(16).getmask(character).getbbox() is not None


@cache
def _full_name(font: Font) -> str:
    return " ".join(map(str, font.at(16).getname())).lower()


@cache
def _characters(font: Font) -> frozenset[int]:
    from fontTools.ttLib import TTFont

    with TTFont(font.at(16).path, fontNumber=font.index, lazy=True) as tables:
        return frozenset(tables.getBestCmap() or ())
