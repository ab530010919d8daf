"""The generated videos. Their fonts and voices are those that training leaves out, and their lines are their own.

The two long ones repeat one of the minutes, since drawing an hour would take far longer than recognizing it.
"""

import sys
import tomllib
from dataclasses import dataclass, replace
from itertools import cycle
from pathlib import Path

from harness.repeating import repeat
from subfuse.learn.synthetic import Background, Clip, Encoding, Font, Line, Look, OtherText, Reupload, Sound, Speech
from subfuse.learn.synthetic.cases import write_case
from subfuse.learn.synthetic.sentences import without_stops, wrapped
from subfuse.learn.synthetic.soundtrack import speech_span_ms

SENTENCES = {
    name: text.splitlines()
    for name, text in tomllib.loads(Path(__file__).with_name("lines.toml").read_text(encoding="utf-8")).items()
}
VOICES = {"en": ("af_sarah", "af_sarah", "am_puck", "am_puck", "bf_alice"), "zh": ("zf_xiaoyi", "zm_yunxi")}
LATO, CLEAR_SANS = Font("Lato-Bold.ttf"), Font("ClearSans-Regular.ttf")
HEI, SONG = Font("wqy-zenhei.ttc"), Font("gbsn00lp.ttf")
WIDEST_COLUMNS = 42
LEAD_MS, LINGER_MS = 80, 280  # A subtitle comes before its speech, and stays after it.
SHOT_MS = 4700


@dataclass(frozen=True)
class Plan:
    encoding: Encoding
    look: Look
    sound: Sound
    others: tuple[OtherText, ...] = ()
    seconds: int = 60
    pauses_ms: tuple[int, ...] = (0, 400, 80, 900, 200)  # Between lines, in turn.
    unshown: tuple[int, ...] = ()  # The numbers of lines.


# Each name starts with its language.
PLANS = {
    "en-2160p": Plan(Encoding(3840, 2160), Look(LATO, 104, outline=6), Sound("noise", 30, 1), seconds=10),
    "en-1080p": Plan(
        Encoding(1920, 1080, crf=20),  # About 2.5 Mbit/s, as on video sites.
        Look(CLEAR_SANS, 54, weight=0.6, outline=3),
        Sound("music", 24, 2),
        (OtherText("logo", "CHANNEL 12"),),
        pauses_ms=(0, 900, 80, 1500, 900),
    ),
    "zh-720p": Plan(
        Encoding(1280, 720), Look(HEI, 40, outline=2.5), Sound("music", 22, 3), (OtherText("logo", "城南频道"),)
    ),
    "en-480p-gaps": Plan(
        Encoding(854, 480, crf=26),
        Look(LATO, 26, (255, 235, 40)),
        Sound("noise", 20, 4),
        (OtherText("caption", "Marta Lindqvist\nGlaciologist", 9000, 13_000, (0.25, 0.55)),),
        unshown=(3, 8, 13),
    ),
    "zh-360p-rough": Plan(
        Encoding(854, 480, reuploads=(Reupload(0.75, 31), Reupload(1, 35))),
        Look(HEI, 22, outline=1, margin=0.09),
        Sound("music", 10, 5),
        (
            OtherText("ticker", "明日多云转小雨\n环城北路今起封闭施工"),
            OtherText("comments", "看着就好喝\n我老家也是这样"),
        ),
    ),
    "zh-360p-sparse": Plan(
        Encoding(640, 360), Look(SONG, 24, weight=0.4), Sound("music", 20, 6), pauses_ms=(7000, 12_000, 9000)
    ),
}
LONG = {"en-1080p-20min": ("en-1080p", 20), "zh-360p-sparse-60min": ("zh-360p-sparse", 60)}
NAMES = (*PLANS, *LONG)


def make(name: str, folder: Path) -> None:
    """A finished video is kept."""
    if (folder / f"{name}.json").exists():
        return
    print(f"Making {name}", file=sys.stderr)
    if name in LONG:
        minute, minutes = LONG[name]
        make(minute, folder)
        repeat(folder / f"{minute}.mp4", minutes, folder / f"{name}.mkv")
    else:
        write_case(clip(name), folder / f"{name}.mp4")


def clip(name: str) -> Clip:
    plan = PLANS[name]
    duration_ms = plan.seconds * 1000
    cuts_ms = tuple(range(SHOT_MS, duration_ms, SHOT_MS))
    footage = Background(plan.sound.seed, objects=3, cuts_ms=cuts_ms)
    return Clip(duration_ms, _lines(name, plan), plan.look, plan.others, footage, plan.encoding, plan.sound)


def _lines(name: str, plan: Plan) -> tuple[Line, ...]:
    """As many as fit."""
    language = name[:2]
    lines: list[Line] = []
    start_ms = 600
    for sentence, voice, pause_ms in zip(SENTENCES[name], cycle(VOICES[language]), cycle(plan.pauses_ms)):
        text = wrapped(without_stops(sentence) if language == "zh" else sentence, WIDEST_COLUMNS)
        line = Line(text, start_ms, start_ms, speech=Speech(voice, sentence, LEAD_MS))
        end_ms = speech_span_ms(line)[1] + LINGER_MS
        if end_ms > plan.seconds * 1000:
            break
        lines.append(replace(line, end_ms=end_ms, shown=len(lines) not in plan.unshown))
        start_ms = end_ms + pause_ms
    return tuple(lines)
