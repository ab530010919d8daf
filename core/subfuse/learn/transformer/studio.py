"""Which takes there are, and making them on every core."""

import hashlib
import multiprocessing
import os
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from subfuse.cores import cores
from subfuse.errors import SubfuseError
from subfuse.job import Job
from subfuse.learn.synthetic.cases import Stock
from subfuse.learn.synthetic.sentences import Part
from subfuse.learn.transformer.material import Material, Order, is_made, make, read_material
from subfuse.subtitles.disk import read_file

# The kind, and at full amount its takes in each language, their looks and their hearings. Speaking costs most, so a
# recording serves under many looks, and most of the eye's errors come from takes that are never spoken.
TAKES: dict[Part, tuple[tuple[str, int, int, int], ...]] = {
    "train": (("spoken", 6, 6, 2), ("unspoken", 220, 1, 0)),
    "validation": (("spoken", 2, 8, 1),),
    "test": (("spoken", 4, 12, 1),),
}
HEARING_COST = 5  # In looks, for the progress that is shown.
MOST_WORKERS = 8  # Each holds the models, at about 2 GB.


@dataclass(frozen=True)
class Studio:
    text: tuple[Path, ...]
    work: Path
    seed: int = 0
    amount: float = 1.0

    @property
    def folder(self) -> Path:
        """Takes from other text go elsewhere."""
        digests = b"".join(hashlib.sha256(read_file(path)).digest() for path in self.text)
        return self.work / hashlib.sha256(digests).hexdigest()[:12]

    def materials(self, part: Part, job: Job) -> list[Material]:
        orders = list(self.orders(part))
        if missing := [order for order in orders if not is_made(order)]:
            self._make(missing, f"Making {part} takes", job)
        return [read_material(order) for order in orders]

    def orders(self, part: Part) -> Iterator[Order]:
        folder, languages = self.folder, sorted(_stock(self.text, part).sentences)
        for kind, takes, looks, hearings in TAKES[part]:
            for number in range(max(round(takes * self.amount), 1)):
                for language in languages:
                    name = f"{kind}-{language}-{self.seed}-{number:03}"
                    yield Order(folder, part, name, language, max(round(looks * min(self.amount, 1)), 1), hearings)

    def _make(self, orders: Sequence[Order], stage: str, job: Job) -> None:
        job.progress(stage, 0)
        workers = min(cores(), MOST_WORKERS, len(orders))
        pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
        costs = [order.looks + HEARING_COST * order.hearings for order in orders]
        try:
            for done, _ in enumerate(pool.map(partial(_make, self.text), orders), 1):
                job.progress(stage, sum(costs[:done]) / sum(costs))
        except BrokenExecutor:
            raise SubfuseError(
                "A process that made takes was killed, perhaps for its memory. Run it again to go on."
            ) from None
        except OSError as error:
            raise SubfuseError(f"Could not write in {self.work}: {error.strerror}.") from None
        finally:
            pool.shutdown(cancel_futures=True)


@cache
def _stock(text: tuple[Path, ...], part: Part) -> Stock:
    return Stock.gather(text, part, speech=True)


def _make(text: tuple[Path, ...], order: Order) -> None:
    make(order, _stock(text, order.part))


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends it, where it would go on to the next take.
    os.environ["OMP_NUM_THREADS"] = "1"  # A new process has not imported torch yet.
