"""Trains the image and text classifiers, and measures them on fonts and sentences that were held out."""

import argparse
import sys
from dataclasses import replace
from pathlib import Path

from subfuse.errors import SubfuseError
from subfuse.learn.classifiers.examples import Source
from subfuse.learn.classifiers.measuring import measure
from subfuse.learn.synthetic.fonts import SYSTEM_FOLDER
from subfuse.watch.classifiers import IMAGE_MODEL, TEXT_MODEL

TEXT_EPOCHS = 3


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m subfuse.learn.classifiers", description=__doc__)
    parser.add_argument("text", type=Path, nargs="+", help="one sentence a line")
    parser.add_argument("--out", type=Path, help="a folder for new models; without it, measures the shipped ones")
    parser.add_argument("--fonts", type=Path, default=SYSTEM_FOLDER)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rows", type=int, default=160_000, help="pictures to train on; each takes 25 kB of memory")
    parser.add_argument("--epochs", type=int, default=6, help="passes over the pictures")
    parser.add_argument("--texts", type=int, default=600_000, help="texts to train on")
    parser.add_argument("--measured", type=int, default=10_000, help="pictures, and texts, to measure on")
    options = parser.parse_args(arguments)

    source = Source(tuple(options.text), options.fonts, "train", options.seed)
    image_model, text_model = ((options.out or model.parent) / model.name for model in (IMAGE_MODEL, TEXT_MODEL))
    try:
        if options.out:
            from subfuse.learn.classifiers.training import train_image_classifier, train_text_classifier

            options.out.mkdir(parents=True, exist_ok=True)
            train_text_classifier(source, options.texts, TEXT_EPOCHS, text_model)
            train_image_classifier(source, options.rows, options.epochs, image_model)
        print(*measure(replace(source, part="test"), options.measured, image_model, text_model), sep="\n")
    except (SubfuseError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
