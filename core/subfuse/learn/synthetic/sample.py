"""The sample video and its right cues. `python -m subfuse.learn.synthetic.sample` makes it anew."""

from subfuse.learn.synthetic import harbor
from subfuse.learn.synthetic.clip import Clip, Encoding, Line, Look, OtherText, Sound, Speech
from subfuse.learn.synthetic.fonts import SANS_BOLD
from subfuse.learn.synthetic.video import render
from subfuse.subtitles.cue import Cue
from subfuse_resources import SAMPLE_VIDEO

VOICE = "af_heart"
NARRATED = Speech(VOICE, delay_ms=120)
LOGO = "COAST TV"

# Times are whole frames, and the unshown line's are those of its recording, so `ANSWER` needs no voice.
IN_GLARE = Line("The keeper climbs the stairs to light the lamp.", 4400, 7600, glare=(24, 26), speech=NARRATED)
ONLY_SPOKEN = Line("Even the birds stop to watch.", 12_000, 13_520, speech=Speech(VOICE), shown=False)
LINES = (
    Line("Every evening, the wind drops over the bay.", 800, 4000, speech=NARRATED),
    IN_GLARE,
    Line("One by one, the boats turn for home.", 8200, 11_000, speech=NARRATED),
    ONLY_SPOKEN,
    Line("By midnight, the water is still,\nand the whole town is asleep.", 15_000, 19_000, speech=NARRATED),
)
ANSWER = tuple(
    Cue(str(number), line.start_ms, line.end_ms, line.text, "screen" if line.shown else "speech")
    for number, line in enumerate(LINES)
)
SAMPLE = Clip(
    20_000,
    LINES,
    Look(SANS_BOLD, 32, outline=2, outline_colour=(14, 18, 40), margin=0.07),
    (OtherText("logo", LOGO, at=(0.89, 0.08), look=Look(SANS_BOLD, 24, outline=0, shadow=1, spacing=2)),),
    harbor.paint,
    Encoding(harbor.WIDTH, harbor.HEIGHT, crf=22),
    Sound("music", below_speech_db=24, seed=2),
)

if __name__ == "__main__":
    render(SAMPLE, SAMPLE_VIDEO)
