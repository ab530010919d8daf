"""Makes up the wording of text that is no subtitle."""

import random
import string
import tomllib
from pathlib import Path

WORDS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def name(rng: random.Random, language: str) -> str:
    given, family = _word(rng, language, "given"), _word(rng, language, "family")
    return f"{given} {family}" if language == "en" else family + given


def station(rng: random.Random, language: str) -> str:
    if rng.random() < 0.35:
        call_sign = "".join(rng.choices(string.ascii_uppercase, k=rng.randint(2, 4)))
        return call_sign + rng.choice(["", "TV", f"-{rng.randint(1, 13)}", " " + _word(rng, language, "station")])
    return _compound(rng, language, "station")


def sign(rng: random.Random, language: str) -> str:
    return _word(rng, language, "sign") if rng.random() < 0.4 else _compound(rng, language, "shop")


def caption(rng: random.Random, language: str) -> list[str]:
    """A name and a title."""
    job, employer = _word(rng, language, "job"), _compound(rng, language, rng.choice(["shop", "station"]))
    return [name(rng, language), rng.choice([job, f"{job}, {employer}" if language == "en" else employer + job])]


def credit(rng: random.Random, language: str) -> str:
    who = (
        [name(rng, language) for _ in range(rng.choice([1, 1, 2]))] if rng.random() < 0.8 else [station(rng, language)]
    )
    return _word(rng, language, "credit") + rng.choice(" " if language == "en" else " ：") + " ".join(who)


def address(rng: random.Random, language: str) -> str:
    """A site, or an account on one."""
    stem = "".join(rng.choice(string.ascii_lowercase) for _ in range(rng.randint(3, 9)))
    stem = rng.choice([stem, station(rng, "en"), name(rng, "en"), f"{stem}{rng.randint(1, 9999)}"]).replace(" ", "")
    site = f"{stem.lower()}.{rng.choice(['com', 'com', 'net', 'org', 'tv', 'cn', 'co.uk', 'io'])}"
    accounts = [f"@{stem}", f"#{stem}", f"ID: {rng.randint(10**4, 10**10)}", f"@{name(rng, language)}"]
    if language == "zh":
        accounts.append(f"{rng.choice(['微博', '公众号', '抖音号', 'QQ群', '微信'])}：{stem}")
    return rng.choice([site, f"www.{site}", f"https://{site}/{rng.randint(1, 999)}", f"info@{site}", *accounts])


def figures(rng: random.Random, language: str) -> str:
    """A clock, a date, a score or some other read-out."""
    n = rng.randint
    clock = f"{n(0, 23):02}:{n(0, 59):02}"
    date = rng.choice(["{}-{:02}-{:02}", "{2:02}/{1:02}/{0}", "{}.{}.{}"]).format(n(1990, 2035), n(1, 12), n(1, 28))
    home, away = (_word(rng, language, "place")[: 3 if language == "en" else 2].upper() for _ in range(2))
    part = "".join(str(n(1, 9)) if c == "#" else c for c in _word(rng, language, "part"))
    return rng.choice(
        [
            *(
                clock,
                f"{clock}:{n(0, 59):02}",
                f"{n(1, 12)}:{n(0, 59):02} {rng.choice('AP')}M",
                date,
                f"{date} {clock}",
            ),
            *(f"{home} {n(0, 5)}{rng.choice(['-', ':', ' - '])}{n(0, 5)} {away}", f"{home} {n(-9, 38)}°C", part, part),
            *(f"{rng.choice('$¥€')}{n(1, 999)}.{n(0, 99):02}", f"{home} {n(100, 9999)} +{n(0, 9)}.{n(0, 99)}%"),
            *(f"{n(100, 999)}-{n(100, 999)}-{n(1000, 9999)}", f"{n(1, 40)}/{n(40, 99)}", f"{n(1, 300)} km/h"),
        ]
    )


def _word(rng: random.Random, language: str, kind: str) -> str:
    return rng.choice(WORDS[language][kind].split()).replace("_", " ")


def _compound(rng: random.Random, language: str, kind: str) -> str:
    return (" " if language == "en" else "").join([_word(rng, language, "place"), _word(rng, language, kind)])
