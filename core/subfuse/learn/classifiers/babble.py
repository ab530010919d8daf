"""Meaningless words with the look of a language, for scripts that we have no sentences in."""

import random
import unicodedata
from dataclasses import dataclass
from functools import cache


@dataclass(frozen=True)
class Spelling:
    """Letters are listed with the commonest first. A syllable is an onset, perhaps with a vowel and an end."""

    onsets: str
    vowels: str = ""
    vowel_share: float = 0.85
    ends: str = ""
    longest_word: int = 4  # In syllables.


def _span(first: int, last: int) -> str:
    return "".join(c for c in map(chr, range(first, last + 1)) if unicodedata.category(c)[0] in "LM")


def _jamo(first: int, order: list[int]) -> str:
    return "".join(chr(first + number) for number in order)


SPELLINGS = {
    "latin": (
        Spelling("sntrldcpmvqfbghjç", "eaiuoéèàêôy", ends="snrtlx'"),
        Spelling("nsrtdhlgmbwfkzcß", "eiauoüäö", ends="nrtshc"),
        Spelling("srndlctmpbgvqhzjñ", "eaoiuóíáéãõ", ends="snrl"),
        Spelling("nzwrsctkdpmjłlbżśčřš", "aioeyuęąóěů", ends="zćjńmk"),
        Spelling("nrlkdmytsbşzçğhjv", "aeiıuüoöäåø", ends="nrklm"),
        Spelling("tnhcđmlvkgbs", "aiôàưáơêạếộờảấệủ", 1, "ngcit", 1),
    ),
    "cyrillic": (
        Spelling("нтсрвлкмдпгзбчхжшцщф", "оеаиуяыюэё", ends="тйьмслн"),
        Spelling("нвтрскдлмпзбгчхжшцјљњћ", "оаиіеуяїєюъ", ends="йьвм"),
    ),
    "greek": (Spelling("τνσπρκμλγδθχφβξζψ", "αοιεηυάίέόωήύώ", 0.95, "ςνι"),),
    "arabic": (
        Spelling("لمنتربهعدفكقسحجأشصطخةذزضثغظإ", "ايوى", 0.45),
        Spelling("ردنهمتبسکشلزفخگقجپآچعژ", "ایو", 0.5),
    ),
    "hebrew": (Spelling("הלאתמרבשנעדכחקפסזגטצ", "יו", 0.45, "םןתךהף"),),
    "thai": (Spelling("นรกอมเงยลวดทสตบคแหปไจพขชใโผถ", "าัีะิืุูำ็ึ", 0.65, "่้นง", 12),),
    "devanagari": (Spelling("करहनसतमपलयवदबजगअएशचआथभखउधटछफ", "ाे्ीिोुैूौृ", 0.7, "ं", 3),),
    "hangul": (
        Spelling(
            _jamo(0x1100, [11, 0, 2, 3, 5, 9, 12, 6, 18, 7, 14, 16, 17, 15, 1, 4, 10]),
            _jamo(0x1161, [0, 20, 18, 4, 8, 13, 5, 6, 1, 12, 9, 2, 19, 11, 14]),
            1,
            _jamo(0x11A8, [3, 7, 20, 0, 15, 19, 16]),
        ),
    ),
    "other": (
        Spelling("রনকতবমলসপযদহটজগশএ", "াে্িুীো", 0.7),  # Bengali
        Spelling("கதபரமடனலவயநளறசஅண", "்ுிாைேெ", 0.8, longest_word=6),  # Tamil
        Spelling("నరలకతపదవమసయచగటబఅ", "ిు్ాంేో", 0.8),  # Telugu
        Spelling("នរកមបតសលពទងយចដវ", "ា្ិុំើេ", 0.7, longest_word=9),  # Khmer
        Spelling(_span(0x10D0, 0x10F0), "აიეოუ"),  # Georgian
        Spelling("նրմկտսլյվհգդբցթշղպքծ", "աոեիւը"),  # Armenian
    ),
}


def babble(rng: random.Random, script: str, words: int) -> str:
    spelling = rng.choice(SPELLINGS[script])
    text = " ".join(_word(rng, spelling, script) + ("," if rng.random() < 0.06 else "") for _ in range(words))
    text = text.rstrip(",") + rng.choice(["", "", ".", ".", "?", "!", "..."])
    return text.capitalize() if rng.random() < 0.7 and text[0] < "\u10d0" else text  # Georgian has no initials.


def _word(rng: random.Random, spelling: Spelling, script: str) -> str:
    word = ""
    for _ in range(min(rng.randint(1, spelling.longest_word), rng.randint(1, spelling.longest_word + 1))):
        bare_vowel = not word and script in ("latin", "cyrillic", "greek") and rng.random() < 0.2
        word += "" if bare_vowel else _letter(rng, spelling.onsets)
        if bare_vowel or rng.random() < spelling.vowel_share:
            word += _letter(rng, spelling.vowels)
        if spelling.ends and rng.random() < 0.3:
            word += _letter(rng, spelling.ends)
    return unicodedata.normalize("NFC", word)


def _letter(rng: random.Random, letters: str) -> str:
    return rng.choices(letters, _zipf(len(letters)))[0]


@cache
def _zipf(count: int) -> list[float]:
    return [1 / (rank + 3) for rank in range(count)]
