"""Builds a common 4-gram model: `python -m subfuse.learn.ngrams LANGUAGE OUT.npz TEXT...`."""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from subfuse.errors import SubfuseError
from subfuse.fuse.chinese import is_han
from subfuse.fuse.ngrams import COMMON_LANGUAGES, CommonModel, count_ngrams, is_kept, tokenize
from subfuse.learn.synthetic.sentences import read_sentences

LEAST_CHARACTER_COUNT = 3  # A rarer character is never the likelier homophone.


def build(sentences: Sequence[str]) -> CommonModel:
    counts = count_ngrams({tokenize(sentence): sentence for sentence in sentences}.values())
    kept = Counter({ngram: count for ngram, count in counts.items() if is_kept(ngram, count)})
    singles = [ngram[0] for ngram, count in kept.most_common() if len(ngram) == 1 and count >= LEAST_CHARACTER_COUNT]
    return CommonModel.of(kept, "".join(filter(is_han, singles)))


def sentences_in(files: Sequence[Path], language: str) -> list[str]:
    """Translations count too. Sentences in the other language are passed over."""
    return [s.text for s in read_sentences(files) if any(map(is_han, s.text)) == (language == "zh")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=COMMON_LANGUAGES)
    parser.add_argument("output", type=Path)
    parser.add_argument("texts", type=Path, nargs="+")
    chosen = parser.parse_args()
    try:
        build(sentences_in(chosen.texts, chosen.language)).save(chosen.output)
    except (SubfuseError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
