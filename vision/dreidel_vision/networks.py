"""Runs the shipped networks."""

from collections.abc import Sequence
from importlib import resources

import cv2
import numpy as np

from dreidel_vision.crops import Array
from dreidel_vision.errors import VisionError


class Network:
    """One ONNX model. An instance serves one thread."""

    def __init__(self, name: str) -> None:
        file = resources.files("dreidel_vision") / "models" / f"{name}.onnx"
        try:
            self._net = cv2.dnn.readNetFromONNX(np.frombuffer(file.read_bytes(), np.uint8))
        except (OSError, cv2.error) as error:
            raise VisionError(
                f"The camera's model {file} is missing or damaged. Install Dreidel Table again."
            ) from error

    def __call__(self, inputs: Sequence[Array]) -> Array:
        self._net.setInput(np.stack(inputs))
        return np.array(self._net.forward())


def softmax(logits: Array) -> Array:
    weights = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))
