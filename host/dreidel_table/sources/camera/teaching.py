"""The device requests that teach a dreidel, and list and forget taught ones."""

from collections.abc import Callable

from dreidel_table.errors import DreidelError
from dreidel_table.messages.base import Message
from dreidel_table.messages.camera import LessonProgress, NamedDreidel, ShowFace, TaughtDreidel, TaughtList, Teach
from dreidel_table.sources.camera.taught_store import TaughtStore
from dreidel_table.text import sentence
from dreidel_vision import Reader
from dreidel_vision.crops import Array
from dreidel_vision.lesson import NEEDED, Lesson


class Teaching:
    def __init__(self, store: TaughtStore) -> None:
        self._store = store
        self._lesson: Lesson | None = None

    def show(self, request: ShowFace, camera: Callable[[], tuple[Reader, Array]]) -> LessonProgress:
        name = self._free_name(request)
        lesson = self._lesson if self._lesson and self._lesson.name == name else Lesson(name)
        lesson.show(*camera(), request.face)
        self._lesson = lesson
        return LessonProgress(shown=lesson.shown, needed=NEEDED, ready=not lesson.missing)

    def save(self, request: Teach) -> TaughtList:
        name = self._free_name(request)
        if self._lesson is None or self._lesson.name != name:
            raise DreidelError(sentence("camera-nothing-shown", name=name))
        self._store.save(self._lesson.finish())
        self._lesson = None
        return self.list()

    def cancel(self) -> Message:
        self._lesson = None
        return Message()

    def forget(self, request: NamedDreidel) -> TaughtList:
        self._store.forget(request.name)
        return self.list()

    def list(self) -> TaughtList:
        known = self._store.dreidels()
        return TaughtList(dreidels=tuple(TaughtDreidel(name=dreidel.name, faces=dreidel.faces) for dreidel in known))

    def _free_name(self, request: Teach) -> str:
        taken = self._store.taken(request.name)
        if taken and not (taken == request.name if request.replace is None else request.replace):
            raise DreidelError(sentence("camera-name-taken", name=taken))
        return request.name
