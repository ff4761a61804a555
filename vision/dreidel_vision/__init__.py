"""Reads dreidels from pictures: frames in, landings out.

The names below are the public interface. Pictures are BGR arrays, as OpenCV gives them.
"""

from dreidel_vision.errors import VisionError
from dreidel_vision.photos import load_photo
from dreidel_vision.reader import Dreidel, Reader
from dreidel_vision.watcher import Landing, Watcher

__all__ = ["Dreidel", "Landing", "Reader", "VisionError", "Watcher", "load_photo"]
