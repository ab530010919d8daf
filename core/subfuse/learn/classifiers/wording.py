"""Rows of text for the text classifier: what subtitles say, and what other text on a screen says."""

import random
import re
import string
import tomllib
from collections.abc import Sequence
from pathlib import Path

from subfuse.learn.classifiers.babble import SPELLINGS, babble
from subfuse.learn.synthetic import labels
from subfuse.learn.synthetic.dialogue import FILLERS
from subfuse.learn.synthetic.sentences import Sentence, without_stops, wrapped
from subfuse.text import letters

PHRASES = tomllib.loads(Path(__file__).with_name("phrases.toml").read_text(encoding="utf-8"))
LANGUAGE_SHARES = {"en": 0.44, "zh": 0.48, "ja": 0.08}
BABBLE_SHARE = 0.15  # Of subtitles, so that an unknown language is no reason to reject one.
LOOK_ALIKES = dict(zip("lIoOSBecmnua,.", "I10058conivo.,", strict=True))
SCRAPS = "|||111lIi--__==~..,:;'\"/\\()[]<>#*+%&0O8口一二三丨川田回■□●·、"


class Wording:
    def __init__(self, sentences: Sequence[Sentence]) -> None:
        from opencc import OpenCC

        self._texts: dict[str, list[str]] = {}
        for sentence in sentences:
            self._texts.setdefault(sentence.language, []).append(sentence.text)
        # Capitals within a sentence are far more names than our own lists have.
        self._names = sorted(
            {n for text in self._texts.get("en", ()) for n in re.findall(r"(?<= )[A-Z][a-z]{2,}", text)}
        )
        self._traditional = OpenCC("s2t").convert

    def example(self, rng: random.Random) -> tuple[str, bool]:
        """A row as OCR might read it, and whether it is a subtitle."""
        language = rng.choices(list(self._texts), [LANGUAGE_SHARES[language] for language in self._texts])[0]
        is_subtitle = rng.random() < 0.55
        if not is_subtitle:
            text = self.label(rng, "en" if language == "en" else "zh")
        elif rng.random() < BABBLE_SHARE:
            text = babble(rng, "latin" if rng.random() < 0.6 else rng.choice(list(SPELLINGS)), rng.randint(1, 9))
            text = text.upper() if rng.random() < 0.08 else text
        else:
            text = self.subtitle(rng, language)
        return (self._misread(rng, text, language) if rng.random() < 0.2 else text), is_subtitle

    def sentence(self, rng: random.Random, language: str) -> str:
        return rng.choice(self._texts.get(language) or next(iter(self._texts.values())))

    def subtitle(self, rng: random.Random, language: str) -> str:
        if rng.random() < 0.1:
            return self._short_line(rng, language)
        text = self._english(rng) if language == "en" else self._chinese_or_japanese(rng, language)
        if rng.random() < 0.03:  # Figures are spoken of too.
            at = rng.choice([i for i, c in enumerate(text) if c == " " or language != "en"] or [0])
            figure = rng.choice([str(rng.randint(2, 99)), str(rng.randint(100, 2030)), f"{rng.randint(1, 99)}%"])
            text = f"{text[:at]}{' ' * (language == 'en')}{figure}{text[at:]}"
        frames = ["{}", "- {}", "-{}", "♪ {} ♪", "♪{}", "“{}”", "{}...", "...{}", ">> {}", "({})", "[{}]"]
        return rng.choices(frames, [85, 3, 1, 2, 0.5, 2, 2, 1, 0.5, 1.5, 1.5])[0].format(text)

    def label(self, rng: random.Random, language: str) -> str:
        makers = [labels.station, labels.address, labels.figures, labels.name, labels.credit, labels.sign]
        luck = rng.random()
        if luck < 0.12:
            return self._junk(rng)
        if luck < 0.27:
            caption = labels.caption(rng, language)
            if language == "zh" and rng.random() < 0.4:  # Most titles end in one of a few characters.
                caption[1] = self._han(rng, rng.randint(1, 6)) + rng.choice("员长师者家生人官手")
            text = rng.choice([" ", " ", " | ", ", ", " - "]).join(caption[:: rng.choice([1, 1, -1])])
        elif luck < 0.32:
            text = labels.caption(rng, language)[1]
        else:
            text = rng.choice(makers)(rng, language)
        if rng.random() < 0.6:
            text = self._with_other_names(rng, text, language)
        if rng.random() < 0.08:
            text += " " + rng.choice(makers)(rng, rng.choice([language, "en"]))
        if language == "zh":
            return self._traditional(text) if rng.random() < 0.25 else text
        return text.upper() if rng.random() < 0.3 else text

    def _short_line(self, rng: random.Random, language: str) -> str:
        reply, title, sound = (
            rng.choice(PHRASES[language][kind].split()).replace("_", " ") for kind in ("replies", "titles", "sounds")
        )
        if language == "en":
            name, mark = rng.choice(self._names or [reply]), rng.choice(["", "", ".", ".", "!", "?", "..."])
            address, sound = f"{title} {name}", rng.choice([sound, sound.upper(), sound.capitalize()])
        else:
            address, mark = labels.name(rng, "zh")[0] + title, rng.choice(["", "", "", "", "。", "！", "？", "…"])
        text = rng.choices([reply + mark, address + mark, rng.choice(["[{}]", "({})"]).format(sound)], [7, 1.5, 1.5])[0]
        return rng.choices([text, text.upper(), self._traditional(text)], [7, 1, 2 * (language == "zh")])[0]

    def _english(self, rng: random.Random) -> str:
        text, luck = self.sentence(rng, "en"), rng.random()
        words = [word.strip(string.punctuation) or word for word in text.split()]
        if luck < 0.05:
            word = rng.choice([rng.choice(words), words[0]])
            text = word[0].upper() + word[1:] + rng.choice([".", ".", "!", "?", ",", "...", ""])
        elif luck < 0.07:
            text = rng.choice(["[{}]", "({})"]).format(" ".join(words[-rng.randint(1, 3) :]).lower())
        elif luck < 0.2:
            first = rng.randrange(len(words))
            text = " ".join(text.split()[first : first + rng.randint(1, 5)])
        else:
            text = rng.choice(FILLERS["en"]) + text if luck < 0.24 else text
            text = rng.choice(wrapped(text, rng.randint(24, 60)).split("\n"))
        if rng.random() < 0.02:
            text = f"{rng.choice(self._names or words).upper()}: {text}"
        if rng.random() < 0.2:
            text = re.sub(r"[.,!?;]", "", text) or text
        return rng.choices([text, text.lower(), text.upper(), string.capwords(text)], [84, 7, 7, 2])[0]

    def _chinese_or_japanese(self, rng: random.Random, language: str) -> str:
        text, luck = self.sentence(rng, language), rng.random()
        if luck < 0.08:  # The ends of a sentence are its likeliest short lines.
            length = rng.randint(1, 4)
            text = rng.choice([text[:length], text[-length - 1 :]])
        elif luck < 0.45:
            text = rng.choice(without_stops(text).split() or [text])
        text = rng.choice(wrapped(text, rng.randint(20, 44)).split("\n"))
        if rng.random() < 0.03:
            at = rng.randrange(len(text) + 1)
            text = text[:at] + rng.choice(self.sentence(rng, "en").split()).strip(string.punctuation) + text[at:]
        if rng.random() < 0.65:
            text = without_stops(text) or text
        return self._traditional(text) if language == "zh" and rng.random() < 0.15 else text

    def _with_other_names(self, rng: random.Random, text: str, language: str) -> str:
        """Makes the network learn the form of a label, and not our short lists of names."""
        for kind in ("place", "given", "family") if language == "en" else ("place", "given"):
            for word in labels.WORDS[language][kind].split():
                if word in text and rng.random() < 0.8:
                    other = rng.choice(self._names or [word]) if language == "en" else self._han(rng, len(word))
                    text = text.replace(word, other)
                    break
        return text

    def _han(self, rng: random.Random, count: int) -> str:
        return "".join(rng.choice(letters(self.sentence(rng, "zh"))) for _ in range(count))

    def _junk(self, rng: random.Random) -> str:
        pool = rng.choice([SCRAPS, SCRAPS + string.ascii_letters, string.ascii_uppercase + string.digits])
        pool = rng.choice([pool, "".join(rng.choices(pool, k=3))])
        return "".join(rng.choice(pool) + " " * (rng.random() < 0.15) for _ in range(rng.randint(1, 9))).strip()

    def _misread(self, rng: random.Random, text: str, language: str) -> str:
        rate, others = rng.uniform(0.03, 0.2), self.sentence(rng, language)
        read = (
            rng.choice(["", LOOK_ALIKES.get(c, c), LOOK_ALIKES.get(c, c), rng.choice(others), c + rng.choice(SCRAPS)])
            if rng.random() < rate
            else c
            for c in text
        )
        return "".join(read).strip() or text
