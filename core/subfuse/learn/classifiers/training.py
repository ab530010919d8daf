"""Fits the two networks and writes them as ONNX."""

import random
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from tqdm import trange

from subfuse.learn.classifiers.examples import Source
from subfuse.learn.classifiers.networks import ImageNetwork, TextNetwork, export
from subfuse.learn.classifiers.rows import READABLE
from subfuse.watch.classifiers import SCRIPTS, WINDOW_HEIGHT_PX, WINDOW_WIDTH_PX, windows

PEAK_LEARNING_RATE = 4e-3
LARGEST_BATCH = {"cuda": 512, "cpu": 64}  # A processor is fastest on what fits its cache.
FEWEST_STEPS_PER_EPOCH = 100  # Small runs get smaller batches.
UNANSWERED = -1
# Made-up examples are tidier than real ones, so certainty is capped: text stays within 0.02 to 0.98.
TEXT_SMOOTHING = 0.02
IMAGE_SMOOTHING = 0.005
# In logits. Other scripts are far rarer in use than in training, and to refuse readable text is the worse mistake.
READABLE_SCRIPT_BONUS = 1.5

Loss = Callable[[torch.Tensor, torch.Tensor], torch.Tensor]


def train_image_classifier(source: Source, count: int, epochs: int, path: Path) -> None:
    rng = random.Random(source.seed)
    pictures = np.empty((count, WINDOW_HEIGHT_PX, WINDOW_WIDTH_PX, 3), np.uint8)
    answers = np.empty((count, 3), np.int64)
    for number, row in enumerate(source.rows(count)):
        pictures[number] = rng.choice(list(windows(row.rgb)))
        script = SCRIPTS.index(row.script or rng.choice(READABLE))  # Texture is never a reason to refuse.
        answers[number] = row.kind == "subtitle", UNANSWERED if row.italic is None else row.italic, script
    torch.manual_seed(source.seed)
    network = ImageNetwork()
    _fit(network, pictures, answers, _image_loss, epochs)
    for name in READABLE:
        network.verdict.bias.data[2 + SCRIPTS.index(name)] += READABLE_SCRIPT_BONUS
    export(network, torch.from_numpy(pictures[:1]), path)


def train_text_classifier(source: Source, count: int, epochs: int, path: Path) -> None:
    alphabet = source.alphabet(count)
    tokens, answers = zip(*((alphabet.tokens(text), answer) for text, answer in source.texts(count)), strict=True)
    torch.manual_seed(source.seed)
    network = TextNetwork(alphabet.size)
    _fit(network, np.array(tokens), np.array(answers), _text_loss, epochs)
    export(network, torch.from_numpy(tokens[0][None]), path, alphabet=alphabet.known)


def _image_loss(logits: torch.Tensor, answers: torch.Tensor) -> torch.Tensor:
    subtitle, italic, script = answers.T
    return (
        _yes_or_no(logits[:, 0], subtitle, IMAGE_SMOOTHING).mean()
        + (_yes_or_no(logits[:, 1], italic, IMAGE_SMOOTHING) * (italic != UNANSWERED)).mean()
        + cross_entropy(logits[:, 2:], script, label_smoothing=IMAGE_SMOOTHING)
    )


def _text_loss(logits: torch.Tensor, answers: torch.Tensor) -> torch.Tensor:
    return _yes_or_no(logits[:, 0], answers, TEXT_SMOOTHING).mean()


def _yes_or_no(logits: torch.Tensor, answers: torch.Tensor, smoothing: float) -> torch.Tensor:
    return binary_cross_entropy_with_logits(logits, answers.float().clamp(smoothing, 1 - smoothing), reduction="none")


def _fit(network: nn.Module, inputs: np.ndarray, answers: np.ndarray, loss_of: Loss, epochs: int) -> None:
    device = "cuda" if torch.cuda.is_available() else "cpu"
    has_bfloat16 = device == "cuda" or torch.cpu.get_capabilities().get("avx512_bf16", False)
    network.to(device).train()
    questions, truths = torch.from_numpy(inputs).to(device), torch.from_numpy(answers).to(device)
    size = min(max(len(inputs) // FEWEST_STEPS_PER_EPOCH, 16), LARGEST_BATCH[device], len(inputs))
    steps = len(inputs) // size
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, PEAK_LEARNING_RATE, total_steps=epochs * steps, pct_start=0.15
    )
    for _ in (bar := trange(epochs, desc=type(network).__name__)):
        total = torch.zeros((), device=device)
        for batch in torch.randperm(len(inputs))[: steps * size].to(device).view(steps, size):
            with torch.autocast(device, torch.bfloat16, enabled=has_bfloat16):
                logits = network(questions[batch])
            loss = loss_of(logits.float(), truths[batch])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.detach()
        bar.set_postfix(loss=f"{total.item() / steps:.4f}")
