import cv2
import pytest

from dreidel_vision import Reader


@pytest.fixture(scope="session")
def reader():
    cv2.setNumThreads(1)
    return Reader()
