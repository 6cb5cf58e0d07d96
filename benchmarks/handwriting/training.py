"""`python -m benchmarks.handwriting.training` makes grader/scanning/recognition/digits.onnx.

It needs the `train` extra. The model is a small convolutional network, trained with CTC on lines
of random characters: the training split of the MNIST digits, and synthetic glyphs.
"""

import sys

import cv2
import jax
import numpy as np
import onnx
import optax
from numpy.random import Generator
from onnx import helper, numpy_helper

from benchmarks.handwriting.mnist_glyphs import cross_out, load_mnist_renderer
from grader.scanning.imaging.operations import (
    crop_to_ink,
    normalize_text_line,
    resize_ink,
)
from grader.scanning.models import InkImage
from grader.scanning.recognition.ocr import ALPHABET, DIGIT_MODEL_PATH
from grader.simulation.handwriting import GLYPH_HEIGHT, draw_glyph, draw_text

STEP_COUNT, BATCH_SIZE, LINE_HEIGHT, LINE_WIDTH, MAX_TEXT_LENGTH = 5000, 16, 32, 112, 7
# Each layer has: kernel height and width, channels, y and x strides, y and x padding.
LAYERS = [
    (5, 5, 24, 2, 2, 2, 2),
    (3, 3, 48, 2, 2, 1, 1),
    (3, 3, 64, 2, 1, 1, 1),
    (4, 3, 128, 1, 1, 0, 1),
    (1, 3, 128, 1, 1, 0, 1),
    (1, 1, len(ALPHABET), 1, 1, 0, 0),
]


def render_augmented_glyph(character: str, pen_width: float, rng: Generator) -> InkImage:
    """Draw `character` with an elastic distortion. "#" is a crossed-out or overwritten digit."""
    if character == "#":
        first, second = (
            render_augmented_glyph(str(n), pen_width, rng) for n in rng.choice(10, 2, replace=False)
        )
        if rng.random() < 0.7:
            return cross_out(first, rng)
        return np.maximum(first, cv2.resize(second, first.shape[::-1]))
    if character == ",":
        ink = draw_glyph(str(rng.choice([",", ",", "."])), pen_width * rng.uniform(0.8, 1.4), rng)
        return resize_ink(ink, rng.uniform(0.6, 1.2))
    render_glyph = load_mnist_renderer("training") if rng.random() < 0.85 else draw_glyph
    ink = np.pad(render_glyph(character, pen_width, rng), GLYPH_HEIGHT // 4)
    grid = np.indices(ink.shape, np.float32)[::-1]
    for axis in grid:
        displacements = rng.normal(0, 2, (4, 4)).astype(np.float32)
        axis += cv2.resize(displacements, ink.shape[::-1], interpolation=cv2.INTER_CUBIC)
    grid[0] += rng.normal(0, 0.12) * (grid[1] - len(ink) / 2)
    ink = crop_to_ink(cv2.remap(ink, *grid, cv2.INTER_LINEAR))
    return resize_ink(ink, rng.uniform(0.85, 1.05), rng.uniform(0.8, 1.2))


def generate_example(rng: Generator) -> tuple[InkImage, list[int]]:
    """Return a random line image and the indexes of its characters in `ALPHABET`."""
    length = rng.choice([1, 2, 3, 4, 5, 5, 5, 6, 6, 6, 6, 7])
    frequencies = np.array([8] * 10 + [12, 3, 4, 2.5, 2.5])
    text = "".join(rng.choice(list(ALPHABET[1:]), length, p=frequencies / frequencies.sum()))
    digit_count = sum(map(str.isdigit, text))
    if not digit_count:
        return generate_example(rng)
    ink = draw_text(text, rng, render_augmented_glyph)
    if digit_count == length - text.count(",") and rng.random() < 0.09:
        ink, text = cross_out(ink, rng), "#" * digit_count
    if rng.random() < 0.4:
        ink = rng.choice([cv2.erode, cv2.dilate])(ink, np.ones((2, 2), np.uint8))
    ink = cv2.GaussianBlur(ink, (0, 0), rng.uniform(0.3, 1.4))
    ink = normalize_text_line(
        np.clip(ink / (ink.max() + 1e-6) * rng.uniform(0.9, 1.5), 0, 1), LINE_HEIGHT, 2
    )
    if ink.shape[1] > 1.2 * LINE_WIDTH:
        return generate_example(rng)
    ink = resize_ink(ink, 1, min(1, LINE_WIDTH / ink.shape[1]))
    return np.pad(ink, ((0, 0), (0, LINE_WIDTH - ink.shape[1]))), [*map(ALPHABET.index, text)]


def compute_loss(weights: list, lines: jax.Array, labels: jax.Array) -> tuple[jax.Array, list]:
    """Return the CTC loss, and the batch normalization mean and deviation of each hidden layer."""
    x, moments = lines[..., None], []
    for (kernel, gain, bias), (*_, y_stride, x_stride, y_padding, x_padding) in zip(
        weights, LAYERS, strict=True
    ):
        padding, dimension_order = (
            [(y_padding, y_padding), (x_padding, x_padding)],
            ("NHWC", "HWIO", "NHWC"),
        )
        x = jax.lax.conv_general_dilated(
            x, kernel, (y_stride, x_stride), padding, None, None, dimension_order
        )
        if len(moments) == len(LAYERS) - 1:
            break
        moments.append((mean := x.mean((0, 1, 2)), deviation := (x.var((0, 1, 2)) + 1e-5) ** 0.5))
        x = jax.nn.relu((x - mean) / deviation * gain + bias)
    logits = x[:, 0] * gain + bias
    return optax.ctc_loss(logits, 0 * logits[..., 0], labels, 1.0 * (labels == 0)).mean(), moments


def train_model(rng: Generator) -> tuple[list, list]:
    """Return the trained weights and the batch normalization statistics."""
    weights, input_channels = [], 1
    for height, width, channels, *_ in LAYERS:
        kernel = rng.normal(
            0, (height * width * input_channels) ** -0.5, (height, width, input_channels, channels)
        )
        weights.append((kernel, np.ones(channels), np.zeros(channels)))
        input_channels = channels
    optimiser = optax.adamw(
        optax.cosine_onecycle_schedule(STEP_COUNT, 6e-3, 0.1), weight_decay=0.05
    )

    @jax.jit
    def run_step(weights, state, lines, labels):
        (loss, _), gradients = jax.value_and_grad(compute_loss, has_aux=True)(
            weights, lines, labels
        )
        updates, state = optimiser.update(gradients, state, weights)
        return optax.apply_updates(weights, updates), state, loss

    # Generating a line costs more than training on it, so each line is used about twice.
    lines = np.zeros((STEP_COUNT * BATCH_SIZE // 2, LINE_HEIGHT, LINE_WIDTH), np.float32)
    labels = np.zeros((len(lines), MAX_TEXT_LENGTH), np.int32)
    state, losses = optimiser.init(weights), []
    for step in range(STEP_COUNT):
        line_count = (step + 1) * BATCH_SIZE // 2
        for row in range(line_count - BATCH_SIZE // 2, line_count):
            lines[row], text = generate_example(rng)
            labels[row, : len(text)] = text
        rows = np.r_[
            line_count - BATCH_SIZE // 2 : line_count,
            rng.integers(line_count // 2, line_count, BATCH_SIZE // 2),
        ]
        weights, state, loss = run_step(weights, state, lines[rows], labels[rows])
        losses.append(loss)
        if step % 250 == 0:
            print(step, np.mean(losses[-250:]), file=sys.stderr)
    return weights, compute_loss(weights, lines[-512:], labels[-512:])[1]


def export_model(weights: list, moments: list) -> None:
    """Write the ONNX model, with the batch normalization `moments` folded into `weights`."""
    nodes, tensors, output_name = [], [], "x"
    for n, ((kernel, gain, bias), (mean, deviation), layer) in enumerate(
        zip(weights, [*moments, (0, 1)], LAYERS, strict=True)
    ):
        folded = (kernel * gain / deviation).transpose(3, 2, 0, 1), bias - mean * gain / deviation
        names = [f"kernel{n}", f"bias{n}"]
        tensors += map(numpy_helper.from_array, map(np.asarray, folded), names)
        shape = {"strides": layer[3:5], "pads": layer[5:] * 2}
        nodes.append(helper.make_node("Conv", [output_name, *names], [f"sum{n}"], **shape))
        kind, options = ("Relu", {}) if n < len(moments) else ("Softmax", {"axis": 1})
        nodes.append(helper.make_node(kind, [f"sum{n}"], [output_name := f"layer{n}"], **options))
    signatures = [
        ("x", [1, 1, LINE_HEIGHT, "width"]),
        (output_name, [1, len(ALPHABET), 1, "frames"]),
    ]
    inputs, outputs = (
        [helper.make_tensor_value_info(n, onnx.TensorProto.FLOAT, s)] for n, s in signatures
    )
    graph = helper.make_graph(nodes, "digits", inputs, outputs, tensors)
    model = helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 17)])
    onnx.export_model(model, DIGIT_MODEL_PATH)


if __name__ == "__main__":
    cv2.setNumThreads(1)
    export_model(*train_model(np.random.default_rng(0)))
