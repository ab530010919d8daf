"""Makes the OCR models' matrix products int8, for a processor. That changes a reading less than a little grain does."""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import cv2
import numpy as np
from platformdirs import user_cache_path

from subfuse.errors import SubfuseError
from subfuse.onnx_session import write_simplified
from subfuse.subtitles.disk import replace_file

if TYPE_CHECKING:
    from onnx import GraphProto, NodeProto

RECIPE = 1  # Part of a kept copy's name. Raise it with any change to what is written.
# A product with fewer weights, or the small ones of the recogniser's attention, would gain less than rounding costs.
FEWEST_WEIGHTS = {"Conv": 4000, "MatMul": 100_000}
POOLING = ("ReduceMean", "GlobalAveragePool")


def in_int8(model: Path) -> Path:
    """A copy in the user's cache folder, since making it takes a second. Where none can be kept, the model itself."""
    folder, largest = user_cache_path("subfuse", appauthor=False) / "ocr", largest_weight()
    try:
        name = f"{model.stem}-{_digest(model.read_bytes())}-{RECIPE}-{largest}"
        # The name ends in the copy's own digest, since damaged weights would load and read wrongly.
        for kept in folder.glob(f"{name}-*.onnx"):
            if kept.stem.endswith(_digest(kept.read_bytes())):
                return kept
        folder.mkdir(parents=True, exist_ok=True)
        content = quantised(model, largest)
        replace_file(kept := folder / f"{name}-{_digest(content)}.onnx", content)
    except (OSError, SubfuseError):
        return model
    return kept


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def largest_weight() -> int:
    """Without VNNI, pairs of products are summed in 16 bits, which full-range weights would overflow."""
    features = (cv2.getHardwareFeatureName(number) for number in range(64) if cv2.checkHardwareSupport(number))
    return 127 if {"AVX512VNNI", "AVX_VNNI"}.intersection(features) else 63


def quantised(model: Path, largest: int) -> bytes:
    import onnx  # This is most of that second.

    with TemporaryDirectory() as folder:
        write_simplified(model, simplified := Path(folder, "model.onnx"))
        loaded = onnx.load(simplified)
    nodes = list(_quantised_nodes(loaded.graph, largest))
    del loaded.graph.node[:]
    loaded.graph.node.extend(nodes)
    return bytes(loaded.SerializeToString())


def _quantised_nodes(graph: "GraphProto", largest: int) -> Iterator["NodeProto"]:
    """Also replaces the graph's weights."""
    from onnx.helper import make_node
    from onnx.numpy_helper import from_array, to_array

    constants = {tensor.name: tensor for tensor in graph.initializer}
    pooled: set[str] = set()  # Single pixels, on which no time is spent.
    for node in graph.node:
        if node.op_type in POOLING or all(name in pooled or name in constants for name in node.input):
            pooled.update(node.output)
        weight = constants.get(node.input[1]) if node.op_type in FEWEST_WEIGHTS else None
        is_product = weight is not None and weight.dims[2:] in ([], [1, 1]) and node.input[0] not in pooled
        if weight is None or not is_product or np.prod(weight.dims) < FEWEST_WEIGHTS[node.op_type]:
            yield node
            continue
        matrix = to_array(weight)[:, :, 0, 0].T if node.op_type == "Conv" else to_array(weight)
        scales = np.abs(matrix).max(axis=0).clip(1e-12) / largest
        [source, _, *bias], [result] = node.input, node.output
        weight.CopyFrom(from_array(np.round(matrix / scales).astype(np.int8), weight.name))
        graph.initializer.append(from_array(scales, f"{result}.scales"))
        factors = [weight.name, f"{result}.scales", "", *bias]
        if node.op_type == "MatMul":
            yield make_node("DynamicQuantizeMatMul", [source, *factors], [result], domain="com.microsoft")
            continue
        # A convolution of 1x1 is a product over channels. ONNX Runtime drops the transposes that cancel out.
        rows, products = f"{result}.rows", f"{result}.products"
        yield make_node("Transpose", [source], [rows], perm=(0, 2, 3, 1))
        yield make_node("DynamicQuantizeMatMul", [rows, *factors], [products], domain="com.microsoft")
        yield make_node("Transpose", [products], [result], perm=(0, 3, 1, 2))
