"""Writes random videos with known subtitles into OUT/scenes and OUT/episodes. Finished ones are kept."""

import argparse
import sys
from pathlib import Path
from typing import get_args

from tqdm import tqdm

from subfuse.errors import SubfuseError
from subfuse.learn.synthetic.cases import Stock, write_case
from subfuse.learn.synthetic.sentences import Part

SCENE_MS = 10_000


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m subfuse.learn.synthetic", description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("text", type=Path, nargs="+", help="one sentence a line, and after a tab its translation")
    parser.add_argument("--scenes", type=int, default=10, help="how many videos of 10 s")
    parser.add_argument("--episodes", type=int, default=0, help="how many longer videos")
    parser.add_argument("--seconds", type=int, default=60, help="the length of an episode")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--speech", action="store_true", help="speak the lines")
    parser.add_argument("--looks", type=int, default=1, help="how many videos to make of the same lines")
    parser.add_argument("--rough", type=float, default=0.25, help="the share of small, much-copied videos")
    parser.add_argument("--part", choices=get_args(Part), default="all", help="of the sentences, fonts and voices")
    options = parser.parse_args(arguments)

    groups = {"scenes": (options.scenes, SCENE_MS), "episodes": (options.episodes, 1000 * options.seconds)}
    wanted = [
        (group, number, duration_ms, look)
        for group, (count, duration_ms) in groups.items()
        for number in range(count)
        for look in range(options.looks)
    ]
    try:
        stock = Stock.gather(options.text, options.part, options.speech)
        for group, number, duration_ms, look in tqdm(wanted, unit="video", disable=None):
            name = f"{group[:-1]}-{options.seed}-{number:03}"
            video = options.out / group / f"{name}-{look}.mp4"
            if not video.with_suffix(".json").exists():
                write_case(stock.clip(name, duration_ms, look, options.rough), video)
    except (SubfuseError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
