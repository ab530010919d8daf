"""The ONNX segmentation model's weights in pyannote.audio's own network, whose published checkpoint is gated."""

import numpy as np
import onnx
import torch
from onnx.numpy_helper import to_array

GATES = [0, 2, 3, 1]  # ONNX has input, output, forget, cell; torch has input, forget, cell, output.


def save_checkpoint(onnx_file, path):
    import lightning
    from pyannote.audio.core.task import Problem, Resolution, Specifications
    from pyannote.audio.models.segmentation import PyanNet

    model = PyanNet(sincnet={"stride": 10}, lstm={"num_layers": 4})
    model.specifications = Specifications(
        Problem.MONO_LABEL_CLASSIFICATION, Resolution.FRAME, 10.0, classes=["1", "2", "3"], powerset_max_classes=2
    )
    model.build()
    model.load_state_dict(model.state_dict() | _weights(onnx.load(onnx_file).graph, model))
    checkpoint = {
        "state_dict": model.state_dict(),
        "hyper_parameters": dict(model.hparams),
        "pytorch-lightning_version": lightning.__version__,
    }
    model.on_save_checkpoint(checkpoint)
    torch.save(checkpoint, path)


def _weights(graph, model):
    stored = {tensor.name: to_array(tensor) for tensor in graph.initializer}
    weights = {name: stored[name] for name in model.state_dict() if name in stored}
    products = [stored[node.input[1]].T for node in graph.node if node.op_type == "MatMul"]
    weights |= zip(("linear.0.weight", "linear.1.weight", "classifier.weight"), products, strict=True)
    for layer, node in enumerate(node for node in graph.node if node.op_type == "LSTM"):
        for direction, suffix in enumerate(("", "_reverse")):
            inputs, recurrent, biases = (stored[name][direction] for name in node.input[1:4])
            names = ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
            for name, values in zip(names, (inputs, recurrent, *np.split(biases, 2)), strict=True):
                weights[f"lstm.{name}_l{layer}{suffix}"] = np.concatenate([np.split(values, 4)[gate] for gate in GATES])
    [filters] = [values[:, 0] for values in stored.values() if values.shape == (80, 1, 251)]
    bank = model.sincnet.conv1d[0].filterbank
    middles, widths = _bands(filters, bank.window_.numpy(), bank.sample_rate)
    weights["sincnet.conv1d.0.filterbank.low_hz_"] = (middles - widths / 2 - bank.min_low_hz)[:, None]
    weights["sincnet.conv1d.0.filterbank.band_hz_"] = (widths - bank.min_band_hz)[:, None]
    return {name: torch.tensor(values.copy(), dtype=torch.float32) for name, values in weights.items()}


def _bands(filters, window, rate):
    """The export kept only the taps. A pair's phase turns at its middle frequency, under a sinc of its width."""
    even, odd = np.split(filters[:, :125] / window, 2)
    middles = np.abs(np.arctan2(odd[:, -1], even[:, -1])) * rate / (2 * np.pi)
    times, widths = np.arange(125, 0, -1) / rate, np.arange(20, 4000, 0.1)
    envelopes = np.abs(np.sinc(widths[:, None] * times))
    return middles, widths[[np.square(envelopes - taps).sum(1).argmin() for taps in np.hypot(even, odd)]]
