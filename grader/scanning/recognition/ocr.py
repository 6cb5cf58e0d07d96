"""Recognition of a line of handwriting by two independently trained CTC models.

The general model is PaddleOCR's, from the rapidocr wheel. The digit model, `digits.onnx`, knows
only numbers and crossed-out characters; benchmarks/handwriting/training.py trains it on MNIST.
"""

import re
from collections import defaultdict
from functools import cache
from importlib.metadata import distribution
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import numpy as np
import onnxruntime

from grader.scanning.imaging.operations import normalize_text_line
from grader.scanning.models import FloatArray, InkImage

ALPHABET = "_0123456789,-/%#"
"""The classes of the digit model. "_" is the CTC blank, and "#" is a crossed-out character."""

DIGIT_MODEL_PATH = Path(__file__).with_name("digits.onnx")
_GENERAL_MODEL_PATH = "rapidocr/models/PP-OCRv6_rec_small.onnx"
_HOMOGLYPHS = {"_": " ", "0": "oO", "1": "lI|", ",": ".，、", "-": "−–—一"}
_NUMBER_PATTERN = re.compile(r"-?(?:0|[1-9]\d*)(?:,\d+|/[1-9]\d*)?%?")
_BEAM_WIDTH = 12
_SMOOTHING = 1e-3
"""Added to each probability, so that a text that only one model proposes keeps a score."""

_model_lock = Lock()


class RecognizedNumber(NamedTuple):
    """The most probable `text` of a line, with a decimal comma whichever mark was written."""

    text: str
    is_confident: bool
    is_crossed_out: bool


class _Models(NamedTuple):
    general: onnxruntime.InferenceSession
    digit: onnxruntime.InferenceSession
    general_characters: list[str]


def recognize_number(ink: InkImage) -> RecognizedNumber:
    """Return the number that both models find most probable in `ink`, or else free text."""
    frames = _run_general_model(ink)
    general = _decode_with_beam_search(_project_onto_alphabet(frames))
    digit = _decode_with_beam_search(_run_digit_model(ink))
    crossed_out_probability = sum(value for text, value in digit.items() if "#" in text)
    is_crossed_out = crossed_out_probability > 0.5
    scores = {
        text: (digit.get(text, 0) + _SMOOTHING) * (general.get(text, 0) + _SMOOTHING)
        for text in digit | general
        if _NUMBER_PATTERN.fullmatch(text)
    }
    best = max(scores, key=scores.__getitem__, default="")
    if not best or max(general.values(), default=0) < 0.01:
        text = best if digit.get(best, 0) > 0.9 else _decode_greedily(frames)
        return RecognizedNumber(text, False, is_crossed_out)
    is_confident = (
        scores[best] > 0.97 * sum(scores.values())
        and digit.get(best, 0) > 0.08
        and general.get(best, 0) > 0.02
        and crossed_out_probability < 0.2
        # One model alone can mistake dust between two digits for a comma.
        and all(model.get(best.replace(",", ""), 0) <= model[best] for model in (digit, general))
    )
    return RecognizedNumber(best, is_confident, is_crossed_out)


def recognize_text(ink: InkImage) -> str:
    """Return the general model's transcription of `ink`."""
    return _decode_greedily(_run_general_model(ink))


def _run_general_model(ink: InkImage) -> FloatArray:
    """Return the probability of each of the general model's characters in each frame."""
    line = np.repeat(1 - 2 * normalize_text_line(ink, 48, 4, 0.9)[None, None], 3, axis=1)
    return np.asarray(_get_models().general.run(None, {"x": line})[0][0])


def _run_digit_model(ink: InkImage) -> FloatArray:
    """Return the probability of each character of `ALPHABET` in each frame."""
    line = np.pad(normalize_text_line(ink, 32, 2), ((0, 0), (0, 8)))[None, None]
    return np.asarray(_get_models().digit.run(None, {"x": line})[0][0, :, 0].T)


def _project_onto_alphabet(frames: FloatArray) -> FloatArray:
    """Convert the general model's `frames` to probabilities over `ALPHABET`."""
    probabilities = np.stack([frames[:, group].sum(1) for group in _get_alphabet_columns()], 1)
    # The general model often reads a slash as a 1. Keeping both lets the digit model decide.
    one, slash = ALPHABET.index("1"), ALPHABET.index("/")
    probabilities[:, slash] += 0.3 * probabilities[:, one] * (probabilities[:, slash] > 0.02)
    return probabilities


def _decode_greedily(frames: FloatArray) -> str:
    characters = _get_models().general_characters
    text = "".join(characters[column] for column, _ in groupby(frames.argmax(1)))
    # The general model reads scribbles as Chinese characters.
    return "".join(character for character in text if character < "\u2300").strip()


def _decode_with_beam_search(frames: FloatArray) -> dict[str, float]:
    """Return the probability of each of the most probable texts over `ALPHABET`."""
    beam = [(("", "_"), 1.0)]
    for frame in frames.tolist():
        candidates = [pair for pair in zip(ALPHABET, frame, strict=True) if pair[1] > 1e-4]
        extensions: dict[tuple[str, str], float] = defaultdict(float)
        for (prefix, last_character), prefix_probability in beam:
            for character, probability in candidates:
                suffix = "" if character in ("_", last_character) else character
                extensions[prefix + suffix, character] += prefix_probability * probability
        beam = sorted(extensions.items(), key=itemgetter(1), reverse=True)[:_BEAM_WIDTH]
    probabilities: dict[str, float] = defaultdict(float)
    for (text, _), probability in beam:
        probabilities[text] += probability
    return probabilities


@cache
def _get_alphabet_columns() -> list[list[int]]:
    """Return the general model's output columns for each character of `ALPHABET`."""
    columns = {text: column for column, text in enumerate(_get_models().general_characters)}
    groups = ([text.strip("_"), *_HOMOGLYPHS.get(text, "")] for text in ALPHABET)
    return [[columns[text] for text in group if text in columns] for group in groups]


def _get_models() -> _Models:
    # `cache` alone would let several threads load the models at once.
    with _model_lock:
        return _load_models()


@cache
def _load_models() -> _Models:
    # Covers builds that ignore ORT_DISABLE_TELEMETRY, and a program that imported the module first.
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    # Memory patterns and arenas would be retained for each distinct line width.
    options.enable_mem_pattern = options.enable_cpu_mem_arena = False
    general, digit = (
        onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
        for path in (distribution("rapidocr").locate_file(_GENERAL_MODEL_PATH), DIGIT_MODEL_PATH)
    )
    characters = general.get_modelmeta().custom_metadata_map["character"].split("\n")
    return _Models(general, digit, ["", *characters, " "])
