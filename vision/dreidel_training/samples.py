"""Training samples for the networks, put together afresh from the stock each time."""

from bisect import bisect
from dataclasses import dataclass

import cv2
import numpy as np

from dreidel_training.hard_negatives import NEGATIVE_FACE_PX, HardNegative
from dreidel_training.randomness import Array, Rng, log_uniform, pick, turn
from dreidel_training.sprites import Sprite, paste, placing
from dreidel_training.stock import Item
from dreidel_training.tables import shaken, through_camera, through_lens
from dreidel_vision import crops, taught

FINDER_PX = 112
_POSE_KINDS = ["dreidel"] * 27 + ["set"] * 2 + ["thing"] * 5 + ["too near", "table"] + ["beside"] * 2


@dataclass(frozen=True)
class Stock:
    """Things and dreidels are in order of tilt."""

    tables: list[Array]
    rooms: list[Array]
    hands: list[Array]
    things: list[Item]
    dreidels: list[Item]
    close_ups: list[Item]
    hard_negatives: list[HardNegative]
    lessons: list[list[Sprite]]


def _piece(rng: Rng, picture: Array, side: int, linear: Array) -> Array:
    middle = 128 + rng.uniform(-60, 60, 2)
    matrix = np.column_stack([linear, side / 2 - linear @ middle])
    return cv2.warpAffine(picture, matrix, (side, side), borderMode=cv2.BORDER_REFLECT)


def _table(rng: Rng, stock: Stock, side: int, like: Sprite | None = None, tilt: float = 0, roll: float = 0) -> Array:
    """A piece of a table top from a tilted and rolled camera, which may see the room beyond it.

    Now and then it is in a colour of the sprite that will lie on it, or of one of its parts.
    """
    rolled = turn(2, roll)[:2, :2] * log_uniform(rng, 0.6, 2)
    foreshortened = np.diag([1, max(np.cos(tilt), 0.35) if rng.random() < 0.8 else 1])
    source = pick(rng, stock.rooms if rng.random() < 0.05 else stock.tables)
    top = _piece(rng, source, side, rolled @ foreshortened @ turn(2, rng.uniform(0, 7))[:2, :2])
    if like is not None and rng.random() < 0.18:
        body = pick(rng, like.pixels[like.pixels[..., 3] == like.pixels[..., 3].max()])[:3] * rng.uniform(0.8, 1.15)
        top = cv2.transform(top, np.column_stack([np.eye(3) * 0.6, body - np.array(cv2.mean(top)[:3]) * 0.6]))
    if rng.random() < (tilt - 0.7) * 0.6:
        steps = np.linspace(-1, 1, side)
        beyond = steps[None] * np.sin(roll) - steps[:, None] * np.cos(roll) > rng.uniform(-0.2, 0.8)
        np.copyto(top, _piece(rng, pick(rng, stock.rooms), side, rolled), where=beyond[..., None])
    return top


def _roll(rng: Rng, tilt: float) -> float:
    """Seen from above, any way is up. From lower down the camera is roughly level.

    It has to be: a view from 65° has the same outline as one from 25° that is upside down, with top and side swapped.
    """
    if tilt < np.radians(rng.uniform(16, 36)):
        return rng.uniform(-np.pi, np.pi)
    # Upright things lean apart towards the sides of a picture, and more so the higher the camera is.
    return rng.normal(0, 0.08 + 0.16 / np.tan(tilt))


def _seen_from(rng: Rng, pool: list[Item], tilt: float) -> Item:
    """One that was photographed from about this angle."""
    place = bisect(pool, tilt, key=lambda item: item.tilt) + int(rng.normal(0, len(pool) * 0.04))
    return pool[len(pool) - 1 - abs(len(pool) - 1 - abs(place))]


def _hand(rng: Rng, stock: Stock, canvas: Array, tip: Array, size: float, angle: float) -> None:
    """A hand that points at `tip`, of a size to go with a face `size` wide."""
    pixels = pick(rng, stock.hands)
    hand = Sprite(pixels, cv2.blur(pixels[..., 3], (15, 15)) // 3, np.array([[96.0, 22.0]]), rng.uniform(14, 36))
    paste(canvas, hand, placing(hand, tip[0], tip[1], size, angle))


def _far_hand(rng: Rng, stock: Stock, canvas: Array, palm: Array, size: float) -> None:
    """A whole hand, as small as a dreidel: a picture is searched at every scale."""
    pixels = cv2.copyMakeBorder(pick(rng, stock.hands), 0, 128, 64, 64, cv2.BORDER_REPLICATE)
    hand = Sprite(pixels, cv2.blur(pixels[..., 3], (15, 15)) // 4, np.array([[160, rng.uniform(40, 110)]]), 64)
    paste(canvas, hand, placing(hand, palm[0], palm[1], size * rng.uniform(0.7, 2.4), rng.uniform(0, 7)))


def _framed(sprite: Sprite, matrix: Array) -> Array:
    frame = sprite.frame @ matrix[:, :2].T
    frame[0] += matrix[:, 2]
    frame[1] *= np.sign(np.linalg.det(matrix[:, :2]))
    return np.asarray(frame)


def _centre(item: Item, matrix: Array) -> Array:
    """The middle of the body. A crop that is aimed there gives no hint of which face is the top, or that one is."""
    middle, _, _, normal = _framed(item.sprite, matrix)
    return np.asarray(middle - normal / 2 * (item.label == "lying"))


def _beside(rng: Rng, pool: list[Item], frame: Array, size: float) -> list[tuple[Item, Array]]:
    """Neighbours that touch a lying solid, side by side with it."""
    row = []
    for side in pick(rng, [(1,), (-1,), (1, -1)]):
        item = min((_seen_from(rng, pool, 0.15) for _ in range(3)), key=lambda other: other.label in crops.POSES[2:])
        towards, own = frame[2], item.sprite.frame[2]
        angle = np.arctan2(towards[1], towards[0]) - np.arctan2(own[1], own[0]) + rng.normal(0, 0.05)
        x, y = frame[0] + frame[1] * side * rng.uniform(1.02, 1.25)
        row.append((item, placing(item.sprite, x, y, size, angle)))
    return row


def _from_above(rng: Rng, stock: Stock) -> Item:
    while (item := pick(rng, stock.dreidels)).label != "lying" or item.tilt > 0.4:
        pass
    return item


def _boxed_set(rng: Rng, canvas: Array, item: Item, matrix: Array) -> list[tuple[Item, Array]]:
    """More of the same dreidel, touching it in a row. Often the row is on a tight card, as in a turned shop photo."""
    middle, right, up, _ = _framed(item.sprite, matrix)
    left, count, gap = int(rng.integers(0, 3)), int(rng.integers(0, 3)), rng.uniform(0.98, 1.12)
    if rng.random() < 0.7:
        sides = -left * gap - rng.uniform(0.55, 1.3), count * gap + rng.uniform(0.55, 1.3)
        ends = rng.uniform(0.9, 1.6), -rng.uniform(1.3, 2.2)
        corners = [middle + right * sides[x] + up * ends[y] for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))]
        canvas[:] = pick(rng, [0, 0, 255, rng.integers(256)])
        cv2.fillConvexPoly(canvas, np.array(corners, np.int32), [rng.uniform(215, 255)] * 3, cv2.LINE_AA)
    shifts = [right * place * gap + up * rng.normal(0, 0.04) for place in range(-left, count + 1) if place]
    return [(item, matrix + np.column_stack([np.zeros((2, 2)), shift])) for shift in shifts]


def _draw(rng: Rng, canvas: Array, placed: list[tuple[Item, Array]]) -> None:
    if rng.random() < 0.94:
        for item, matrix in placed:
            paste(canvas, item.sprite, matrix, body=False)
    for item, matrix in placed:
        paste(canvas, item.sprite, matrix, shadow=False)


def finder_sample(rng: Rng, stock: Stock) -> tuple[Array, Array]:
    """A scene, and for each cell: dreidel or not, its weight, offset, size, handle direction, and whether lying."""
    placed: list[tuple[Item, Array]] = []
    typical = log_uniform(rng, *crops.FINDER_FACE_PX)
    if rng.random() < 0.1:
        item, canvas = _from_above(rng, stock), _table(rng, stock, FINDER_PX)
        x, y = rng.uniform(30, FINDER_PX - 30, 2)
        matrix = placing(item.sprite, x, y, typical, rng.uniform(0, 7))
        return _finder_scene(rng, canvas, [*_boxed_set(rng, canvas, item, matrix), (item, matrix)])
    tilt = pick(rng, stock.dreidels).tilt
    roll = _roll(rng, tilt)
    for x, y in sorted(rng.uniform(4, FINDER_PX - 4, (int(rng.integers(2, 11)), 2)), key=lambda place: place[1]):
        pool = stock.dreidels if rng.random() < 0.62 else stock.things
        item, size = _seen_from(rng, pool, tilt), typical * log_uniform(rng, 0.75, 1.3)
        size = float(np.clip(size, *crops.FINDER_FACE_PX)) if pool is stock.dreidels else size * rng.uniform(0.6, 1.9)
        apart = typical * (2 - 0.7 * np.sin(tilt))
        if all(np.hypot(*(_framed(other.sprite, at)[0] - (x, y))) > apart for other, at in placed):
            matrix = placing(item.sprite, x, y, size, roll + rng.normal(0, 0.1), rng.random() < 0.5)
            if item.label in ("lying", "none") and item.tilt < 0.35 and rng.random() < 0.3:
                placed += _beside(rng, pool, _framed(item.sprite, matrix), size)
            placed.append((item, matrix))
    canvas = _table(rng, stock, FINDER_PX, placed[-1][0].sprite, tilt, roll)
    if rng.random() < 0.1:
        canvas = _piece(rng, pick(rng, stock.rooms), FINDER_PX, np.eye(2) * log_uniform(rng, 0.6, 1.5))
    if rng.random() < 0.25:
        _hand(rng, stock, canvas, rng.uniform(0, FINDER_PX, 2), typical, rng.uniform(0, 7))
    if rng.random() < 0.25:
        _far_hand(rng, stock, canvas, rng.uniform(0, FINDER_PX, 2), typical)
    return _finder_scene(rng, canvas, placed)


def _finder_scene(rng: Rng, canvas: Array, placed: list[tuple[Item, Array]]) -> tuple[Array, Array]:
    _draw(rng, canvas, placed)
    picture = through_camera(rng, shaken(rng, canvas, 5), blur=0.8, noise=4, jpeg=0.15)
    return crops.finder_input(picture), _finder_target([pair for pair in placed if pair[0].label != "none"])


def _finder_target(dreidels: list[tuple[Item, Array]]) -> Array:
    cells = FINDER_PX // crops.FINDER_STRIDE
    target = np.zeros((8, cells, cells), np.float32)
    target[1] = 1
    rows, columns = np.mgrid[:cells, :cells] * crops.FINDER_STRIDE
    for item, matrix in dreidels:
        (x, y), towards = _centre(item, matrix), _framed(item.sprite, matrix)[2]
        size = item.sprite.size * np.hypot(*matrix[:, 0])
        away = np.hypot(columns - x, rows - y)
        target[1][(away < max(size * 0.7, 8)) & (target[0] == 0)] = 0
        on = away < max(size * 0.35, 5.7)
        target[:2, on] = 1
        target[2:4, on] = (x - columns[on]) / crops.FINDER_STRIDE, (y - rows[on]) / crops.FINDER_STRIDE
        direction = towards / (np.linalg.norm(towards) + 1e-6)
        target[4:, on] = np.array([np.log(size / 16), *direction, item.label == "lying"])[:, None]
    return target


def pose_sample(rng: Rng, stock: Stock) -> tuple[Array, Array]:
    """A crop as the finder would aim it, and: the pose, the frame in face widths of the crop, log size and tilt."""
    if rng.random() < 0.13:
        return _hard_negative_sample(rng, stock)
    unit = crops.CROP_PX / crops.POSE_SPAN
    kind = pick(rng, _POSE_KINDS)
    item = pick(rng, stock.things if kind == "thing" else stock.dreidels)
    if kind == "dreidel" and rng.random() < 0.6 and (other := pick(rng, stock.dreidels)).label == "whirling":
        item = other
    elif kind == "set":
        item = _from_above(rng, stock)
    label, rough = item.label, rng.random() < 0.36
    size = unit * np.exp(rng.normal(0, 0.2 if rough else 0.06))
    centre = (crops.CROP_PX - 1) / 2 + rng.normal(0, 0.25 if rough else 0.06, 2) * size
    if kind == "thing":
        size = unit * pick(rng, [log_uniform(rng, 0.7, 2.2), rng.uniform(0.85, 1.2)])
    elif kind == "too near":
        label, size, centre = "none", unit * rng.uniform(2.6, 5), centre + rng.normal(0, 35, 2)
    elif kind in ("beside", "table"):
        away = 20 if kind == "table" else rng.uniform(1.4, 2.4)
        label, centre = "none", centre + turn(2, rng.uniform(0, 7))[0, :2] * size * away
    roll = _roll(rng, item.tilt)
    # Towards the edges of a wide lens, things are stretched.
    level = (np.eye(2) + rng.normal(0, 0.025, (2, 2))) @ placing(item.sprite, 0, 0, size, roll, rng.random() < 0.5)
    angle = _aim(rng, item, _framed(item.sprite, level)[2], rough)
    to_crop = turn(2, -np.pi / 2 - angle)[:2, :2]
    matrix, roll = to_crop @ level, roll - np.pi / 2 - angle
    matrix[:, 2] += centre - _centre(item, matrix)
    frame = _framed(item.sprite, matrix)
    if rng.random() < 0.08:
        canvas, _ = _hard_negative(rng, stock, astray=0.7)
    else:
        canvas = _table(rng, stock, crops.CROP_PX, item.sprite, item.tilt, roll)
    if kind == "table" and rng.random() < 0.4:
        _far_hand(rng, stock, canvas, rng.normal(crops.CROP_PX / 2, 4, 2), unit)
    elif rng.random() < (0.3 if kind in ("beside", "table") else 0.04):
        _hand(rng, stock, canvas, rng.uniform(0, crops.CROP_PX, 2), unit * rng.uniform(0.4, 1), rng.uniform(0, 7))
    if kind == "set":
        _draw(rng, canvas, [*_boxed_set(rng, canvas, item, matrix), (item, matrix)])
    else:
        _draw(rng, canvas, _in_company(rng, stock, item, matrix, size, roll))
    if rng.random() < 0.06:
        bearing = rng.uniform(0, 7)
        tip = centre + turn(2, bearing)[:2, 1] * size * rng.uniform(0.6, 1.4)
        _hand(rng, stock, canvas, tip, size, bearing)
    if rng.random() < (0.3 if kind == "table" else 0.07):
        canvas = _at_the_edge(rng, canvas, unit)
    frame[0] -= (crops.CROP_PX - 1) / 2
    target = np.array([crops.POSES.index(label), *(frame / unit).ravel(), np.log(size / unit), item.tilt], np.float32)
    picture = through_camera(rng, shaken(rng, canvas, 6), blur=0.75, noise=4, jpeg=0.1)
    return crops.pose_input(picture, angle), target


def _aim(rng: Rng, item: Item, towards_handle: Array, rough: bool) -> float:
    """The direction that is taken for the handle's. A first look may be aimed any way at all."""
    if rng.random() < (0.55 * rough if item.label == "lying" else 0.6):
        return rng.uniform(0, 2 * np.pi)
    along = float(np.arctan2(towards_handle[1], towards_handle[0]))
    return along + rng.normal(0, 0.4 if rough else 0.08) + np.pi * (rng.random() < 0.25)


def _hard_negative(rng: Rng, stock: Stock, astray: float) -> tuple[Array, float]:
    """A crop near a hard negative, and the direction of its top."""
    negative, mirror = pick(rng, stock.hard_negatives), rng.random() < 0.5
    place = negative.picture[:, ::-1].copy() if mirror else negative.picture
    angle = (np.pi - negative.angle if mirror else negative.angle) + rng.normal(0, astray * 2)
    size = NEGATIVE_FACE_PX * np.exp(rng.normal(0, 0.1))
    x, y = len(place) / 2 + rng.normal(0, astray, 2) * size
    return crops.cut(place, crops.square_frame(x, y, size, angle), crops.POSE_SPAN), angle


def _hard_negative_sample(rng: Rng, stock: Stock) -> tuple[Array, Array]:
    crop, angle = _hard_negative(rng, stock, astray=pick(rng, [0.07, 0.2]))
    picture = through_camera(rng, shaken(rng, crop, 6), blur=0.7, noise=4, jpeg=0.1)
    return crops.pose_input(picture, angle), np.zeros(11, np.float32)


def _in_company(
    rng: Rng, stock: Stock, item: Item, matrix: Array, size: float, roll: float
) -> list[tuple[Item, Array]]:
    """A solid and its neighbours, if it has any, from the farthest to the nearest."""
    own, frame = (item, matrix), _framed(item.sprite, matrix)
    if item.label in ("lying", "none") and item.tilt < 0.35 and rng.random() < 0.25:
        return [*_beside(rng, stock.things if item.label == "none" else stock.dreidels, frame, size), own]
    if rng.random() > 0.3:
        return [own]
    other = _seen_from(rng, stock.things if item.label == "none" or rng.random() < 0.4 else stock.dreidels, item.tilt)
    across, nearer = turn(2, rng.uniform(0, 7))[0, :2] * size * rng.uniform(1.6, 2.6)
    x, y = frame[0] + turn(2, roll)[:2, :2] @ (across, nearer * max(np.cos(item.tilt), 0.6))
    neighbour = other, placing(other.sprite, x, y, size * rng.uniform(0.75, 1.2), roll, rng.random() < 0.5)
    return [own, neighbour] if nearer > 0 else [neighbour, own]


def _at_the_edge(rng: Rng, canvas: Array, unit: float) -> Array:
    """The streaks that a crop shows where it reaches past the picture."""
    side, last = crops.CROP_PX, crops.CROP_PX / 2 + unit * rng.uniform(0.55, 1.4)
    matrix = cv2.getRotationMatrix2D((side / 2, side / 2), rng.uniform(0, 360), 1)
    turned = cv2.warpAffine(canvas, matrix, (int(last), side), borderMode=cv2.BORDER_REPLICATE)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(turned, matrix, (side, side), flags=flags, borderMode=cv2.BORDER_REPLICATE)


def _misjudged(rng: Rng, frame: Array) -> Array:
    """A face's frame as the poser might give it. An error of some pixels counts for more on a foreshortened face."""
    error, size = 1.8 if rng.random() < 0.2 else 0.9, np.linalg.norm(frame[1:3], 2)
    middle = frame[0] + rng.normal(0, (0.025 * error, 0.045 * error)) @ frame[1:3]
    axes = (np.eye(2) + rng.normal(0, 0.03 * error, (2, 2))) @ frame[1:3] * np.exp(rng.normal(0, 0.05))
    return np.asarray(np.vstack([middle, axes]) + rng.normal(0, error * size, (3, 2)) * [[0.024], [0.02], [0.02]])


def letter_sample(rng: Rng, stock: Stock) -> tuple[Array, Array]:
    """A face as a camera would show it at 28 to 70 px, squared up by a slightly wrong frame."""
    item = pick(rng, stock.close_ups)
    size = rng.uniform(28, 70)
    side, label = int(size * 1.5), item.label
    canvas = _table(rng, stock, side)
    matrix = placing(item.sprite, side / 2, side / 2, size, rng.normal(0, 0.08))
    if rng.random() < 0.025:
        label, item = "none", pick(rng, stock.things)
        matrix = placing(item.sprite, side / 2, side / 2, size, rng.uniform(0, 7))
    paste(canvas, item.sprite, matrix, shadow=False)
    frame = _misjudged(rng, _framed(item.sprite, matrix))
    picture = through_camera(rng, shaken(rng, canvas, size / 11), blur=size / 50, noise=3.5, jpeg=0.55)
    crop = crops.cut(picture, frame, crops.LETTER_SPAN)
    return crops.letter_input(crop), np.array([(*crops.FACES, "none").index(label)], np.float32)


def match_sample(rng: Rng, stock: Stock) -> tuple[Array, Array]:
    """Two pictures of each side of one dreidel, and the number of each one's side."""
    typical, channels, mirror = rng.uniform(32, 66), rng.permutation(3), rng.random() < 0.5
    faces = []
    for sprite in pick(rng, stock.lessons):
        size = typical * np.exp(rng.normal(0, 0.1))
        side = int(size * 1.65)
        canvas = _table(rng, stock, side)
        matrix = placing(sprite, side / 2, side / 2, size, rng.normal(0, 0.08), mirror)
        paste(canvas, sprite, matrix, shadow=False)
        light = np.diag(log_uniform(rng, 0.6, 1.25) * np.exp(rng.normal(0, 0.06, 3)))[channels]
        picture = through_lens(rng, cv2.transform(canvas, light), blur=size / 50, noise=3.5, jpeg=0.6)
        faces.append(crops.match_input(taught.face_picture(picture, _misjudged(rng, _framed(sprite, matrix)))))
    return np.stack(faces), np.arange(len(faces), dtype=np.float32) // 2
