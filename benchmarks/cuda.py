"""Checks that Subfuse gives the processor's subtitles on CUDA, and times it there beside the peers.

python packaging/install.py cuda bench bench-cuda train
python benchmarks/cuda.py [FOLDER...]

The videos and the work folder are those of peers.py. Videos of up to ten minutes are recognized on both devices and
compared. The longest 1080p video is timed with Subfuse, batched faster-whisper large-v3-turbo and RapidOCR. Memory on
the card is what nvidia-smi lists for new processes, so start no others meanwhile. It fails if the devices differ.
"""

import sys

from harness import report, videos
from harness.command import parser_for, run_command
from harness.runs import Runner
from harness.targets import agreement_verdicts, card_verdicts

LONGEST_COMPARED_S = 600  # The processor is slow.


def main() -> None:
    parser = parser_for(__doc__)
    videos.add_arguments(parser)
    parser.add_argument("--device", choices=("cpu", "cuda"), default="cuda", help="cpu rehearses this without a card")
    chosen = parser.parse_args()

    card, processor = (Runner(chosen.work, device, chosen.again) for device in (chosen.device, "cpu"))
    every = videos.chosen_videos(chosen)
    compared = [video for video in every if video.seconds <= LONGEST_COMPARED_S] or every[:1]
    timed = max(every, key=lambda video: (video.height == 1080, video.seconds))
    on_card = {video: card.run("default", video) for video in dict.fromkeys([*compared, timed])}
    on_processor = [processor.run("default", video) for video in compared]
    runs = [*on_card.values(), card.run("turbo", timed), card.run("rapidocr", timed)]

    print(*report.provenance(runs, card), sep="\n")
    report.print_runs(runs)
    agreement = list(agreement_verdicts(on_processor, [on_card[video] for video in compared]))
    report.print_verdicts([*agreement, *card_verdicts(runs)])
    if not all(verdict.met for verdict in agreement):
        sys.exit("The card's subtitles differ from the processor's.")


if __name__ == "__main__":
    run_command(main)
