"""What the vision package finds, as sentences for the table."""

from dreidel_table.messages.device import Advice, advice
from dreidel_table.text import Sentence, sentence
from dreidel_vision import Dreidel, quality
from dreidel_vision.crops import Array
from dreidel_vision.lesson import LessonError
from dreidel_vision.reader import SAFE_TILT
from dreidel_vision.track import Miss

_ADVICE = {
    "dark": sentence("camera-advice-dark"),
    "blurred": sentence("camera-advice-blurred"),
    "far": sentence("camera-advice-far"),
    "low": sentence("camera-advice-low"),
    "glare": sentence("camera-advice-glare"),
    "slow": sentence("camera-advice-slow"),
}
MISSED = {
    Miss.LEFT: sentence("camera-missed-left"),
    Miss.COVERED: sentence("camera-missed-covered"),
    Miss.CAUGHT: sentence("camera-missed-caught"),
    Miss.SHAKEN: sentence("camera-missed-shaken"),
    Miss.LOST: sentence("camera-missed-lost"),
    Miss.TOSSED: sentence("camera-missed-tossed"),
    Miss.WEAK: sentence("camera-missed-weak"),
    Miss.INTERRUPTED: sentence("camera-missed-interrupted"),
}


def warning(fault: str) -> Advice:
    return advice(fault, _ADVICE[fault])


def why_unsure(picture: Array, dreidel: Dreidel) -> Sentence | None:
    if dreidel.face:
        return None
    if dreidel.tilt is None:
        return sentence("camera-unsure-cocked")
    if dreidel.tilt > SAFE_TILT:
        return _ADVICE["low"]
    return _ADVICE["glare"] if quality.glares(picture, dreidel) else sentence("camera-unsure-letter")


def lesson_refusal(error: LessonError) -> Sentence:
    def named(face: str) -> Sentence:
        return sentence("face-name", face=face)

    values = error.values
    match error.code:
        case "none":
            return sentence("camera-lesson-none")
        case "upright":
            return sentence("camera-lesson-upright")
        case "several":
            return sentence("camera-lesson-several", count=values["count"])
        case "fourth":
            return sentence("camera-lesson-fourth")
        case "same":
            return sentence("camera-lesson-same", shown=named(values["shown"]), wanted=named(values["wanted"]))
    return sentence("camera-lesson-unfinished", times=values["times"], faces=list(map(named, values["faces"])))
