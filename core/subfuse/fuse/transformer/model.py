"""A network with its settings, in one safetensors file."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import safetensors.torch
import torch
from torch.nn.functional import pad

from subfuse.errors import SubfuseError
from subfuse.fuse.transformer.decoding import Found, Search
from subfuse.fuse.transformer.inputs import FIRST_TOKEN, Inputs, Vocabulary, padded
from subfuse.fuse.transformer.network import Network, batch_of
from subfuse.fuse.transformer.settings import METADATA_KEY, SIZES, Settings, Size, read_settings
from subfuse.subtitles.records import dump_json

# Lattices at once. On a CPU, padding them to one length would cost what batching saves.
BATCHES = {"cuda": 32, "cpu": 1}


@dataclass(frozen=True, eq=False)
class Model:
    settings: Settings
    network: Network

    @classmethod
    def untrained(cls, size: Size) -> "Model":
        return cls(Settings(size, Vocabulary.commonest(size.vocabulary).characters), Network(size).eval())

    @classmethod
    def load(cls, path: Path) -> "Model":
        settings = read_settings(path)
        misfit = SubfuseError(f"The weights in the fusion model {path} do not fit its settings.")
        if settings.size not in SIZES.values() or len(settings.characters) > settings.size.vocabulary - FIRST_TOKEN:
            raise misfit
        network = Network(settings.size)
        try:
            network.load_state_dict(safetensors.torch.load(path.read_bytes()))
        except RuntimeError:
            raise misfit from None
        return cls(settings, network.eval())

    def to_bytes(self) -> bytes:
        return safetensors.torch.save(self.network.state_dict(), {METADATA_KEY: dump_json(self.settings)})

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.settings.characters)

    def run(self, searches: Sequence[tuple[Inputs[np.ndarray], Search[Found]]]) -> list[Found]:
        """What each search finds in its lattice."""
        size = BATCHES[self._device.type]
        return [found for n in range(0, len(searches), size) for found in self._run_together(searches[n : n + size])]

    @property
    def _device(self) -> torch.device:
        return self.network.words.weight.device

    @torch.inference_mode()
    def _run_together(self, searches: Sequence[tuple[Inputs[np.ndarray], Search[Found]]]) -> list[Found]:
        batch = Inputs(*(part.to(self._device) for part in batch_of([inputs for inputs, _ in searches])))
        memory = self.network.encode(batch)
        asked, found = {number: next(search) for number, (_, search) in enumerate(searches)}, {}
        while asked:
            paths = padded([path for its_paths in asked.values() for path in its_paths])
            owners = [number for number, its_paths in asked.items() for _ in its_paths]
            rows = slice(None) if len(searches) == 1 else owners  # The network shares one lattice among all paths.
            lattices = Inputs(*(part[rows] for part in batch))
            steps = pad(torch.from_numpy(paths), (0, batch.seen.shape[1] - paths.shape[1])).to(self._device)
            scores = self.network.decode(lattices, memory[rows], steps).cpu().numpy()
            for number, its_paths in list(asked.items()):
                first = owners.index(number)
                try:
                    asked[number] = searches[number][1].send(
                        scores[first : first + len(its_paths), : its_paths.shape[1]]
                    )
                except StopIteration as stop:
                    found[number] = stop.value
                    del asked[number]
        return [found[number] for number in range(len(searches))]
