"""Lets rows that several threads want read go through the recogniser together."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Lock

import numpy as np

# A batch is filled up to this, so that the card meets only two batch sizes.
BATCH_ROWS = 4


class Batches:
    """No row waits for others to come. Those of one size that gather while the model is busy go in together."""

    def __init__(self, run: Callable[[np.ndarray], np.ndarray]) -> None:
        self._run, self._turn = run, Lock()
        self._waiting: dict[Future[np.ndarray], np.ndarray] = {}

    def __call__(self, row: np.ndarray) -> np.ndarray:
        """As `run` does for a batch of one."""
        ours: Future[np.ndarray] = Future()
        self._waiting[ours] = row
        with self._turn:
            if not ours.done():
                alike = [other for other, its in self._waiting.copy().items() if its.shape == row.shape]
                self._run_together(list(dict.fromkeys([ours, *alike]))[:BATCH_ROWS])
        return ours.result()

    def _run_together(self, results: list[Future[np.ndarray]]) -> None:
        rows = [self._waiting.pop(result) for result in results]
        filling = [rows[0]] * (BATCH_ROWS - len(rows) if len(rows) > 1 else 0)
        try:
            outputs = self._run(np.concatenate([*rows, *filling]))
        except Exception as error:  # Raised again in each thread.
            for result in results:
                result.set_exception(error)
        else:
            for index, result in enumerate(results):
                result.set_result(outputs[index : index + 1])
