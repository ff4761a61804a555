"""`dreidel teach`: show the reader a dreidel that it does not know."""

import sys
import threading
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dreidel_table.cli import options
from dreidel_table.cli.camera import OneCamera, chosen_camera
from dreidel_table.errors import DreidelError
from dreidel_table.settings import Settings

if TYPE_CHECKING:
    from dreidel_vision.crops import Array
    from dreidel_vision.lesson import Lesson


@options.with_settings("mirror", *options.DATA)
def teach(
    settings: Settings,
    name: Annotated[str | None, typer.Argument(help="What to call the dreidel.")] = None,
    photos: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Learn from photos named like gimel-1.jpg, not from a camera.")
    ] = None,
    pey: Annotated[bool, typer.Option("--pey", help="It has pey in place of shin.")] = False,
    list_: Annotated[bool, typer.Option("--list", help="List the taught dreidels.")] = False,
    forget: Annotated[bool, typer.Option("--forget", help="Forget the dreidel of this name.")] = False,
    replace: Annotated[bool, typer.Option("--replace", help="Replace a taught dreidel of this name.")] = False,
    camera: OneCamera = None,
) -> None:
    """Teach the camera your own dreidel, by showing it each face three times."""
    from dreidel_table.messages.camera import clean_name
    from dreidel_table.sources.camera.taught_store import TaughtStore
    from dreidel_vision import VisionError
    from dreidel_vision.lesson import Lesson

    store = TaughtStore(settings.data)
    if list_:
        lines = [f"{dreidel.name} ({len(dreidel.examples)} pictures)" for dreidel in store.dreidels()]
        print("\n".join(lines) or "No dreidel has been taught yet.")
        return
    if name is None:
        raise DreidelError('Name the dreidel, as in: dreidel teach "Ada\'s clay one"')
    lesson = Lesson(clean_name(name))
    if forget:
        store.forget(lesson.name)
        print(f"{lesson.name} is forgotten.")
        return
    # The very same name teaches a dreidel afresh, as it always has. Another spelling is more likely another dreidel.
    taken = store.taken(lesson.name)
    if taken not in (None, lesson.name) and not replace:
        raise DreidelError(f"A dreidel called '{taken}' is taught already. Add --replace, or choose another name.")
    try:
        if photos:
            _from_photos(lesson, photos)
        else:
            _from_camera(lesson, chosen_camera(camera, settings), settings.mirror, "pey" if pey else "shin")
        store.save(lesson.finish())
    except VisionError as error:
        raise DreidelError(str(error)) from None
    print(f"{lesson.name} is taught, and will be read from now on." + (f" It replaces {taken}." if taken else ""))


def _from_photos(lesson: "Lesson", folder: Path) -> None:
    from dreidel_table.labelled import labelled_files
    from dreidel_vision import Reader, VisionError, load_photo

    reader = Reader()
    for path, faces in labelled_files(folder)[0]:
        try:
            if len(faces) != 1:
                raise VisionError("Its name must give exactly one face.")
            lesson.show(reader, load_photo(path), faces[0])
        except VisionError as error:
            print(f"Left out {path.name}: {error}", file=sys.stderr)


def _from_camera(lesson: "Lesson", spec: str, mirror: bool, fourth: str) -> None:
    from dreidel_vision import Reader, VisionError
    from dreidel_vision.lesson import NEEDED

    reader = Reader()
    with closing(_LiveCamera(spec, mirror)) as camera:
        camera.picture()
        print("Leave only this dreidel in view. Put it in another place, and turn it another way, each time.")
        for face in ("nun", "gimel", "hey", fourth):
            while (count := lesson.shown.get(face, 0)) < NEEDED:
                try:
                    print(f"Lay it with {face} up ({count + 1} of {NEEDED}), and press Enter.")
                    input()
                    lesson.show(reader, camera.picture(), face)
                except EOFError:
                    raise DreidelError("The lesson was not finished, so nothing was saved.") from None
                except VisionError as error:
                    print(error)


class _LiveCamera:
    """Keeps a camera running while the person is at the prompt."""

    def __init__(self, spec: str, mirror: bool) -> None:
        self._stop, self._fresh = threading.Event(), threading.Event()
        self._newest: Array | DreidelError = DreidelError("The camera has no picture.")
        self._thread = threading.Thread(target=self._watch, args=(spec, mirror), daemon=True)
        self._thread.start()

    def picture(self) -> "Array":
        self._fresh.clear()
        while self._thread.is_alive() and not self._fresh.wait(0.1):
            pass
        if isinstance(self._newest, DreidelError):
            raise self._newest
        return self._newest

    def close(self) -> None:
        self._stop.set()
        self._thread.join(3)

    def _watch(self, spec: str, mirror: bool) -> None:
        from dreidel_table.sources.camera.capture import frames

        try:
            for _, self._newest in frames(spec, self._stop, mirror=mirror):  # noqa: B020
                self._fresh.set()
            self._newest = DreidelError("The video has ended, so nothing was saved.")
        except DreidelError as error:
            self._newest = error
