"""Lists cameras, opens one, and says why when that fails."""

import os
import sys
from pathlib import Path

import cv2

from dreidel_table.errors import DreidelError
from dreidel_table.passwords import hide_passwords
from dreidel_vision.videos import silence_opencv

_BACKEND = {"linux": cv2.CAP_V4L2, "darwin": cv2.CAP_AVFOUNDATION, "win32": cv2.CAP_DSHOW}.get(
    sys.platform, cv2.CAP_ANY
)
_STABLE_PATHS = Path("/dev/v4l/by-id")
_STREAM_WAIT_MS = 5000
_PERMISSION = {
    "darwin": "Allow the camera for your terminal in System Settings > Privacy & Security > Camera.",
    "win32": "Allow desktop apps to use the camera in Settings > Privacy & security > Camera.",
}


def is_stream(spec: str) -> bool:
    return "://" in spec


def is_file(spec: str) -> bool:
    """Anything that is neither a number, a URL nor a device is taken for a video file, whether or not it exists."""
    return not (spec.isdecimal() or is_stream(spec) or (spec.startswith("/dev/") and not Path(spec).is_file()))


def camera_name(spec: str) -> str:
    return "camera " + (hide_passwords(spec) if is_stream(spec) else Path(spec).name)


def list_cameras() -> list[dict[str, str]]:
    """Each with a `source` for --camera, and a `label`. None is opened. Numbers can swap, so paths are preferred."""
    from cv2_enumerate_cameras import enumerate_cameras

    stable = {str(path.resolve()): str(path) for path in sorted(_STABLE_PATHS.glob("*"))}
    cameras = sorted(enumerate_cameras(_BACKEND), key=lambda camera: camera.index)
    return [{"source": stable.get(camera.path or "", str(camera.index)), "label": camera.name} for camera in cameras]


def open_camera(spec: str) -> cv2.VideoCapture:
    """Size and rate are wishes. Whatever the camera sends is used, with the times at which it arrives."""
    silence_opencv()
    if is_stream(spec):
        waits = [cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, _STREAM_WAIT_MS, cv2.CAP_PROP_READ_TIMEOUT_MSEC, _STREAM_WAIT_MS]
        capture = cv2.VideoCapture(spec, cv2.CAP_FFMPEG, [*waits, cv2.CAP_PROP_N_THREADS, 1])
    elif spec.isdecimal() and len(spec) > 2:
        capture = cv2.VideoCapture()  # OpenCV would take the hundreds for a backend, and open some other camera.
    else:
        capture = cv2.VideoCapture(int(spec) if spec.isdecimal() else spec, _BACKEND)
        capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
        for setting, value in (
            (cv2.CAP_PROP_FRAME_WIDTH, 1280),
            (cv2.CAP_PROP_FRAME_HEIGHT, 720),
            (cv2.CAP_PROP_FPS, 30),
        ):
            capture.set(setting, value)
    if not capture.isOpened():
        raise DreidelError(_why_not(spec))
    return capture


def _why_not(spec: str) -> str:
    if is_stream(spec):
        return (
            f"No video comes from {hide_passwords(spec)}. Check the address, the password and that the app is running."
        )
    if sys.platform == "linux":
        device = Path(f"/dev/video{spec}" if spec.isdecimal() else spec)
        if not device.exists():
            return f"There is no camera {spec}. Plug it in, or choose one from `dreidel camera list`."
        if not os.access(device, os.R_OK | os.W_OK):
            return f"You may not use {device}. Run `sudo usermod -aG video $USER`, then log in again."
    advice = "Close other programs that use it, and check `dreidel camera list`."
    return f"Camera {spec} cannot be opened. {advice} {_PERMISSION.get(sys.platform, '')}".strip()
