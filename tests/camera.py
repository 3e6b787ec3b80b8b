"""A simulated phone camera, pointed at cards that lie on a table. Lengths on the table are in millimetres."""

import io
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageFilter

WIDEST = 4032
ORIENTATION = 0x0112


class Conditions(NamedTuple):
    """Each pair is a range that a photo draws from. The defaults are an evening at an ordinary table."""

    layouts: tuple = ("fan", "rows")
    surfaces: tuple = ("wood", "cloth")
    # How much of an overlapped card's width shows beside its tag's far edge.
    clearance: tuple = (1.5, 9)
    tilt: tuple = (0, 30)
    # How much of the frame's width or height the cards take up.
    fill: tuple = (0.6, 0.95)
    brightness: tuple = (0.7, 1.05)
    # How much of the light is lost at the far side of the frame, and under the phone's own shadow.
    falloff: tuple = (0.15, 0.5)
    shadow: tuple = (0, 0.35)
    glare: tuple = (0, 0.1)
    # In pixels of a 12-megapixel photo: the lens's Gaussian blur, and the length of the hand's shake.
    blur: tuple = (0.8, 2.5)
    shake: tuple = (0, 5)
    noise: tuple = (2, 6)
    quality: tuple = (70, 92)


def moved(x, y):
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]], float)


def turned(degrees):
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])


def scaled(factor):
    return np.diag([factor, factor, 1.0])


def mapped(matrix, points):
    points = np.column_stack([points, np.ones(len(points))]) @ matrix.T
    return points[:, :2] / points[:, 2:]


def corners(width, height):
    return np.array([(0, 0), (width, 0), (width, height), (0, height)], float)


def aim(rng, conditions, points, size):
    """The map from table to pixels of a 26 mm lens, as near as it can be with all the points in the frame."""
    tilt, bearing = np.radians(rng.uniform(*conditions.tilt)), rng.uniform(-60, 60)
    leaning = np.array([[1, 0, 0], [0, np.cos(tilt), 0], [0, -np.sin(tilt), 0]])
    pose = turned(rng.uniform(-15, 15) - bearing) @ leaning @ turned(bearing)
    pose = pose @ moved(*-(points.min(0) + points.max(0)) / 2)
    room = rng.uniform(*conditions.fill) * np.array(size)
    for distance in np.geomspace(np.ptp(points, axis=0).max() / 2, 5000, 300):
        view = scaled(0.75 * max(size)) @ (pose + np.diag([0, 0, distance]))
        seen = mapped(view, points)
        if (np.ptp(seen, axis=0) <= room).all():
            break
    spare = size - np.ptp(seen, axis=0)
    return moved(*(spare * rng.uniform(0.3, 0.7, 2) - seen.min(0))) @ view


def warped(image, matrix, size, resample=Image.Resampling.BILINEAR):
    back = np.linalg.inv(matrix)
    return image.transform(size, Image.Transform.PERSPECTIVE, tuple((back / back[2, 2]).flat)[:8], resample)


def _clouds(rng, across, down, size):
    """Smooth noise, with so many bumps each way."""
    bumps = Image.fromarray(rng.standard_normal((down, across), np.float32))
    return np.asarray(bumps.resize(size, Image.Resampling.BICUBIC))


def table(rng, surface, size):
    """Grained wood, light or dark, or woven cloth, plain or checked."""
    small = (size[0] // 2, size[1] // 2)
    y, x = np.ogrid[: small[1], : small[0]]
    y, x = (np.float32(along * WIDEST / max(small)) for along in (y, x))
    if surface == "wood":
        rings = np.sin(y / rng.uniform(6, 16) + 5 * _clouds(rng, 4, 9, small))
        shade = 0.8 + 0.09 * rings + 0.06 * _clouds(rng, 30, 500, small)
        colour = np.array([225, 165, 105]) * rng.uniform(0.4, 1.1)
    else:
        angle, thread, check = rng.uniform(0, np.pi), rng.uniform(1.5, 3), rng.uniform(20, 60)
        u, v = (np.float32(x * np.cos(turn) + y * np.sin(turn)) for turn in (angle, angle + np.pi / 2))
        shade = 0.85 + 0.1 * np.sin(u / thread) * np.sin(v / thread) + 0.03 * _clouds(rng, 400, 300, small)
        shade -= rng.choice([0, 0.25]) * ((np.sin(u / check) > 0).astype(np.float32) + (np.sin(v / check) > 0))
        colour = rng.choice([(40, 120, 70), (170, 50, 50), (60, 80, 150), (245, 240, 228)])
    grey = Image.fromarray(np.uint8(np.clip(shade, 0, 1) * 255)).resize(size, Image.Resampling.BILINEAR)
    return Image.merge("RGB", [grey.point([min(255, int(v * part / 255)) for v in range(256)]) for part in colour])


def lay(scene, picture, matrix):
    """Puts a card's picture into the scene, over the thin shadow of its edge."""
    outline = mapped(matrix, corners(*picture.size))
    # Bilinear sampling would skip pixels of a card that is far away, where a lens averages them.
    if (factor := round(picture.width / np.linalg.norm(outline[1] - outline[0]))) > 1:
        picture, matrix = picture.reduce(factor), matrix @ scaled(factor)
    left, top = np.floor(outline.min(0)).astype(int)
    size = tuple(np.ceil(np.ptp(outline, axis=0)).astype(int) + 1)
    card = warped(picture.convert("RGBA"), moved(-left, -top) @ matrix, size)
    drop = max(1, max(scene.size) // 1000)
    scene.paste("black", (left - drop, top + drop), card.getchannel("A").point(lambda alpha: alpha // 3))
    scene.paste(card, (left, top), card)


def _lit(rng, conditions, scene):
    """A warm lamp to one side, the soft shadow of the phone, and the sheen of toner or sleeves."""
    y, x = np.mgrid[-1:1:96j, -1:1:128j]

    def along():
        angle = rng.uniform(0, 2 * np.pi)
        return x * np.cos(angle) + y * np.sin(angle)

    def field(values):
        return Image.fromarray(np.uint8(np.clip(values, 0, 1) * 255)).resize(scene.size, Image.Resampling.BILINEAR)

    light = 1 - rng.uniform(*conditions.falloff) * np.clip((along() + 1) / 2, 0, 1)
    light *= 1 - rng.uniform(*conditions.shadow) / (1 + np.exp(25 * (along() - rng.uniform(-0.6, 0.3))))
    spot = np.exp(-((x - rng.uniform(-0.5, 0.5)) ** 2 + (y - rng.uniform(-0.5, 0.5)) ** 2) / 0.12)
    light, glare = field(light), field(spot * rng.uniform(*conditions.glare))
    warmth, brightness = rng.uniform(0.3, 1), rng.uniform(*conditions.brightness)
    for band, tint in zip(scene.split(), (1, 1 - 0.16 * warmth, 1 - 0.42 * warmth), strict=True):
        # A home printer's black is dark grey, and its paper is not white.
        band = band.point([round((35 + 0.8 * value) * tint * brightness) for value in range(256)])
        yield ImageChops.screen(ImageChops.multiply(band, light), glare)


def _shaken(scene, length, angle):
    """Blurred along a line: each doubling blends the picture with a shifted copy of itself."""
    while (length := length / 2) >= 0.7:
        shift = round(length * np.cos(angle)), round(length * np.sin(angle))
        scene = Image.blend(scene, ImageChops.offset(scene, *shift), 0.5)
    return scene


def expose(rng, conditions, scene):
    """The JPEG that a phone saves of a scene: stored as the sensor lay, with the way up in its EXIF data."""
    pixel = max(scene.size) / WIDEST
    scene = Image.merge("RGB", list(_lit(rng, conditions, scene)))
    scene = scene.filter(ImageFilter.GaussianBlur(rng.uniform(*conditions.blur) * pixel))
    scene = _shaken(scene, rng.uniform(*conditions.shake) * pixel, rng.uniform(0, np.pi))
    patch = np.uint8(np.clip(rng.normal(128, rng.uniform(*conditions.noise), (509, 509)), 0, 255))
    grain = np.tile(patch, (scene.height // 509 + 1, scene.width // 509 + 1))[: scene.height, : scene.width]
    scene = ImageChops.add(scene, Image.fromarray(grain).convert("RGB"), offset=-128)
    exif, file = Image.Exif(), io.BytesIO()
    exif[ORIENTATION], angle = [(1, 0), (3, 180), (6, 90), (8, 270)][rng.integers(4)]
    scene.rotate(angle, expand=True).save(file, "JPEG", quality=int(rng.uniform(*conditions.quality)), exif=exif)
    return file.getvalue()
