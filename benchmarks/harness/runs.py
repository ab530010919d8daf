"""Runs a tool on a video, and keeps the result so that an interrupted benchmark goes on where it stopped."""

import hashlib
import json
import os
import platform
import re
import sys
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path

from harness import tools
from harness.process import Cost, card_name, measure
from harness.videos import Video
from subfuse.learn.cases import Case
from subfuse.learn.scoring import Score, score
from subfuse.learn.synthetic.sample import ANSWER
from subfuse.subtitles.cue import Cue
from subfuse.subtitles.disk import replace_file
from subfuse_resources import SAMPLE_VIDEO

WARM_UP = Case(SAMPLE_VIDEO, ANSWER, 0)


@dataclass(frozen=True)
class Run:
    video: Video
    tool: str
    cost: Cost
    cues: tuple[Cue, ...]
    score: Score | None  # None for plain decoding.
    code: str  # The tool's fingerprint.
    began: str  # When the benchmark that made it began.


def hardware(device: str) -> str:
    name = re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text())
    processor = f"{len(os.sched_getaffinity(0))} cores of {name[1] if name else platform.machine()}"
    return f"{card_name()} and {processor}" if device == "cuda" else processor


class Runner:
    """A kept result is used only for the same code, libraries, video and hardware."""

    def __init__(self, work: Path, device: str, again: bool) -> None:
        self.hardware = hardware(device)
        self.began = datetime.now().isoformat(" ", "seconds")
        self._work, self._device, self._again = work, device, again
        self._warm: set[str] = set()

    def run(self, tool: str, video: Video) -> Run:
        case, code = video.case, tools.fingerprint(tools.TOOLS[tool])
        file = case.video.stat()
        key = repr((code, self.hardware, case.video.resolve(), file.st_size, file.st_mtime_ns, case.cues))
        kept = self._work / "runs" / f"{case.video.stem}-{tool}-{hashlib.sha256(key.encode()).hexdigest()[:16]}.json"
        if self._again or not kept.exists():
            if tool not in self._warm:  # Downloads and a cold disk are not timed.
                self._measure(tool, WARM_UP)
                self._warm.add(tool)
            replace_file(kept, json.dumps(self._measure(tool, case)))
        result = json.loads(kept.read_bytes())
        cost = Cost(**result["cost"])
        cues = tuple(Cue(str(number), **cue) for number, cue in enumerate(result["cues"]))
        print(f"{video.name}: {tools.TOOLS[tool].title}, {cost.run_s:.1f} s", file=sys.stderr)
        scored = None if tool == "decoding" else score(case.cues, cues, case.tolerance_ms)
        return Run(video, tool, cost, cues, scored, code, result["began"])

    def _measure(self, tool: str, case: Case) -> dict[str, object]:
        output = self._work / "runs" / f"output-{os.getpid()}.json"
        output.parent.mkdir(parents=True, exist_ok=True)
        command = tools.command(tools.TOOLS[tool], case, output, self._device, self._work / "models")
        cost = measure(command, on_card=self._device == "cuda")
        written = [] if tool == "decoding" else json.loads(output.read_bytes())["cues"]
        output.unlink(missing_ok=True)
        cues = [{key: cue[key] for key in ("start_ms", "end_ms", "text", "place") if key in cue} for cue in written]
        return {"began": self.began, "cost": asdict(cost), "cues": cues}
