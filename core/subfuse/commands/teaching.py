"""`subfuse train`: its work."""

import argparse
from collections.abc import Iterable
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

from subfuse.commands.terminal import Display, counted, say
from subfuse.errors import SubfuseError
from subfuse.fuse.transformer.model import Model
from subfuse.fuse.transformer.settings import SHIPPED, read_settings
from subfuse.job import Job
from subfuse.learn.transformer.adapting import Adapted, adapt
from subfuse.learn.transformer.lessons import answers, lessons_of, videos_in
from subfuse.learn.transformer.mining import mine, seams_of
from subfuse.listen.device import torch_device
from subfuse.models import kept_loaded
from subfuse.options import Options
from subfuse.subtitles.disk import check_not_input, check_writable, replace_file


def teach(chosen: argparse.Namespace) -> int:
    _check_output(chosen.output, [*chosen.inputs, vars(chosen).get("fusion_model")])
    with closing(Display()) as display:
        model = _new(chosen, display.job) if chosen.way == "new" else _adapted(chosen, display.job)
    replace_file(chosen.output, model.to_bytes())
    say(f"Wrote {chosen.output}. Give it to recognize with --fusion-model.")
    return 0


def _check_output(output: Path, inputs: Iterable[Path | None]) -> None:
    if output.exists():
        if output.samefile(SHIPPED):
            raise SubfuseError(f"{output} is the shipped model, and is never replaced. Choose another name.")
        check_not_input(output, inputs)
        try:
            read_settings(output)
        except SubfuseError:
            raise SubfuseError(
                f"{output} exists and is no fusion model of this Subfuse, so it is not replaced."
            ) from None
    check_writable(output)


def _new(chosen: argparse.Namespace, job: Job) -> Model:
    if not all(map(find_spec, ("fontTools", "matplotlib"))):
        raise SubfuseError("Training from nothing needs the train extra: pip install 'subfuse[train]'.")
    from subfuse.learn.transformer.plot import loss_plot
    from subfuse.learn.transformer.recipe import train_new
    from subfuse.learn.transformer.studio import Studio

    studio = Studio(tuple(chosen.inputs), chosen.work or chosen.output.with_suffix(".work"), chosen.seed, chosen.amount)
    model, losses = train_new(studio, chosen.size, chosen.steps, torch_device(chosen.device), job)
    replace_file(plot := studio.work / "loss.png", loss_plot(losses))
    job.notice(f"The validation loss ended at {losses.validation[-1]:.3f}. {plot} shows its course.")
    return model


def _adapted(chosen: argparse.Namespace, job: Job) -> Model:
    base, device = Model.load(chosen.fusion_model or SHIPPED), torch_device(chosen.device)
    options = Options(language=chosen.language, device=chosen.device, speech_model=chosen.speech_model)
    rounds: Iterable[Adapted]
    if chosen.way == "adapt":
        with kept_loaded():
            lessons = list(lessons_of(answers(chosen.inputs, chosen.encoding, job), options, job))
        rounds = [adapt(base, lessons, chosen.seed, device, job)]
    else:
        with kept_loaded():
            seams = list(seams_of(videos_in(chosen.inputs), options, job))
        rounds = mine(base, seams, chosen.rounds, chosen.seed, device, job)
    best = None
    for result in rounds:
        learned, aside = counted(result.learned_lines, "line"), counted(result.aside_lines, "line")
        errors = f"{result.errors_before} before, {result.errors_after} after"
        job.notice(f"Learned from {learned}. Wrong characters in {aside} set aside: {errors}.")
        best = result.model if result.is_better else best
    if best is None:
        raise SubfuseError(f"It did no better than the model that it started from, so {chosen.output} was not written.")
    return best
