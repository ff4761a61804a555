"""The camera as a source of spins: a webcam, a stream or a video file."""

from dreidel_table.sources.camera.devices import list_cameras
from dreidel_table.sources.camera.source import CameraSource

__all__ = ["CameraSource", "list_cameras"]
