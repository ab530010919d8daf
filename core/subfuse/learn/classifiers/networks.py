"""The two networks. Each gives logits."""

from pathlib import Path

import onnx
import torch
from torch import nn

from subfuse.watch.classifiers import SCRIPTS


class ImageNetwork(nn.Module):
    """From 8-bit windows to subtitle, italic and each script."""

    def __init__(self) -> None:
        super().__init__()
        layers: list[nn.Module] = []
        channels = 3
        for width, stride in ((16, 2), (32, 1), (64, 2), (64, 1), (96, 2), (96, (2, 1)), (128, (2, 1))):
            layers += [nn.Conv2d(channels, width, 3, stride, 1, bias=False), nn.BatchNorm2d(width), nn.ReLU()]
            channels = width
        self.features = nn.Sequential(*layers)
        self.hidden = nn.Sequential(nn.Linear(2 * channels, 128), nn.ReLU())
        self.verdict = nn.Linear(128, 2 + len(SCRIPTS))

    def forward(self, windows: torch.Tensor) -> torch.Tensor:
        pixels = windows.float().permute(0, 3, 1, 2) / 64 - 2
        return self.verdict(self.hidden(_pooled(self.features(pixels).flatten(2))))


class TextNetwork(nn.Module):
    """Three convolutions and a linear layer, as in dun_oscar 2.2."""

    def __init__(self, alphabet_size: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding(alphabet_size, 24)
        nn.init.normal_(self.embedding.weight, std=0.1)
        layers: list[nn.Module] = []
        for channels, dilation in ((24, 1), (64, 1), (64, 2)):
            layers += [nn.Conv1d(channels, 64, 3, padding=dilation, dilation=dilation), nn.ReLU()]
        self.features = nn.Sequential(*layers)
        self.verdict = nn.Linear(128, 1)

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        return self.verdict(_pooled(self.features(self.embedding(tokens).transpose(1, 2))))


def export(network: nn.Module, example: torch.Tensor, path: Path, **metadata: str) -> None:
    batch = {"input": {0: "batch"}}
    # The newer exporter would need one more package.
    torch.onnx.export(network.cpu().eval(), (example,), path, input_names=["input"], dynamic_axes=batch, dynamo=False)
    model = onnx.load(path)
    onnx.helper.set_model_props(model, metadata)
    onnx.save(model, path)


def _pooled(features: torch.Tensor) -> torch.Tensor:
    return torch.cat([features.mean(2), features.amax(2)], 1)
