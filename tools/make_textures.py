#!/usr/bin/env python3
"""Paints every picture in textures/. The same code always gives the same files.

Tiles are grey and are tinted by the game: 0.8 gives the cube's own colour, and more adds white.
"""
import math
import random
import struct
import zlib
from collections.abc import Callable
from pathlib import Path

Pixel = tuple[float, ...]  # Grey, grey and alpha, RGB or RGBA, each from 0 to 1.
Paint = Callable[[float, float], Pixel]  # From (x, y), both 0 to 1, with y down.

FOLDER = Path(__file__).resolve().parent.parent / "textures"


def save(name: str, width: int, height: int, paint: Paint, samples: int = 2) -> None:
    offsets = [(i + 0.5) / samples for i in range(samples)]
    channels = len(paint(0.5, 0.5))
    rows = bytearray()
    for y in range(height):
        row = bytearray()
        for x in range(width):
            taken = [paint((x + dx) / width, (y + dy) / height) for dx in offsets for dy in offsets]
            row.extend(round(255 * clamp(sum(levels) / len(taken))) for levels in zip(*taken))
        rows.append(1)  # Each byte is stored as its difference from the pixel to its left.
        rows.extend((byte - (row[i - channels] if i >= channels else 0)) & 255 for i, byte in enumerate(row))

    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    header = struct.pack(">IIBBBBB", width, height, 8, {1: 0, 2: 4, 3: 2, 4: 6}[channels], 0, 0, 0)
    (FOLDER / f"{name}.png").write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) +
                                         chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b""))


def clamp(value: float) -> float:
    return min(1.0, max(0.0, value))


def ramp(value: float, start: float, end: float) -> float:
    t = clamp((value - start) / (end - start))
    return t * t * (3 - 2 * t)


def mix(a: Pixel, b: Pixel, t: float) -> Pixel:
    return tuple(p + (q - p) * t for p, q in zip(a, b))


def noise(cells: int, seed: int) -> Callable[[float, float], float]:
    """Smooth noise from -1 to 1 that repeats at the picture's edges."""
    rng = random.Random(seed)
    grid = [[rng.random() * 2 - 1 for _ in range(cells)] for _ in range(cells)]

    def at(x: float, y: float) -> float:
        i, j = math.floor(x * cells), math.floor(y * cells)
        s, t = ramp(x * cells - i, 0, 1), ramp(y * cells - j, 0, 1)
        return sum(grid[(j + b) % cells][(i + a) % cells] * (s if a else 1 - s) * (t if b else 1 - t)
                   for a in (0, 1) for b in (0, 1))

    return at


def inside(x: float, y: float, radius: float) -> float:
    """How far the point is inside the tile, whose corners are rounded."""
    dx, dy = abs(x - 0.5) - 0.5 + radius, abs(y - 0.5) - 0.5 + radius
    return radius - math.hypot(max(dx, 0), max(dy, 0)) - min(max(dx, dy), 0)


CLOUD, GRAIN = noise(4, 1), noise(24, 2)


def cube(x: float, y: float) -> Pixel:
    """A glazed block: a rounded rim that catches the light, round a slightly sunken face."""
    depth = inside(x, y, 0.13)
    lit = (1 - x - y) * 0.5
    rim = ramp(depth, 0.0, 0.06) * (1 - ramp(depth, 0.09, 0.15))
    face = 0.755 + 0.07 * lit + 0.04 * ramp(depth, 0.12, 0.45) + 0.012 * CLOUD(x, y) + 0.01 * GRAIN(x, y)
    return ((face + rim * (0.085 + 0.09 * lit)) * (0.62 + 0.38 * ramp(depth, -0.02, 0.05)),)


def floor(x: float, y: float) -> Pixel:
    depth = inside(x, y, 0.1)
    return (0.66 + 0.1 * ramp(depth, 0.02, 0.09) + 0.018 * CLOUD(y, x) + 0.028 * GRAIN(x, y),)


def shaded(x: float, y: float) -> Pixel:
    edge = (abs(2 * x - 1) ** 3 + abs(2 * y - 1) ** 3) ** (1 / 3)
    return (0.97 - 0.5 * edge ** 1.4,)


def gem(x: float, y: float) -> Pixel:
    distance, facet = min((y, 0.95), (x, 0.85), (1 - x, 0.64), (1 - y, 0.52))
    return (facet if distance < 0.13 else 0.82 - 0.09 * y,)


def mosaic(x: float, y: float) -> Pixel:
    """A pane of coloured glass with a bright rim and a glint."""
    depth = inside(x, y, 0.24) - 0.035
    rim = 1 - ramp(depth, 0.05, 0.11)
    glint = 1 - ramp(math.hypot(x - 0.32, (y - 0.28) * 1.5), 0.02, 0.2)
    level = 0.76 + 0.05 * CLOUD(x, y) + rim * (0.2 - 0.26 * y) + 0.22 * glint
    return (level, ramp(depth, -0.012, 0.012) * (0.84 + 0.16 * max(rim, glint)))


def neon(x: float, y: float) -> Pixel:
    """A lamp: a bright tube just inside the rim."""
    depth = inside(x, y, 0.16)
    tube = 1 - ramp(abs(depth - 0.11), 0.008, 0.05)
    return ((0.78 + 0.04 * (1 - ramp(depth, 0.1, 0.4)) + 0.08 * tube) * (0.66 + 0.34 * ramp(depth, -0.02, 0.05)),)


def stone(x: float, y: float) -> Pixel:
    """Sandstone, with strata and a carved border."""
    depth = inside(x, y, 0.09) + 0.008 * GRAIN(x, y)
    strata = 0.018 * math.sin((y + 0.06 * CLOUD(x, y)) * 14 * math.pi)
    groove = 1 - ramp(abs(depth - 0.17), 0.005, 0.03)
    return ((0.79 + strata + 0.025 * GRAIN(y, x) - 0.09 * groove) * (0.66 + 0.34 * ramp(depth, -0.01, 0.06)),)


def crystal(x: float, y: float) -> Pixel:
    """Cut like a jewel: a table turned on its corner, among four pairs of facets."""
    u, v = x - 0.5, y - 0.5
    table = abs(u) + abs(v) - 0.36
    facet = 0.75 - 0.055 * math.copysign(1, u) - 0.04 * math.copysign(1, v) + (0.025 if abs(u) > abs(v) else 0)
    level = (0.81 - 0.08 * (u + v) if table < 0 else facet) + 0.07 * (1 - ramp(abs(table), 0.0, 0.02))
    return (min(level, 0.88) * (0.7 + 0.3 * ramp(inside(x, y, 0.06), 0.0, 0.04)),)


def ice(x: float, y: float) -> Pixel:
    """Clear in the middle and frosted at the rim, with two gleams."""
    depth = inside(x, y, 0.14)
    rime = 1 - ramp(depth + 0.035 * GRAIN(x, y), 0.03, 0.16)
    gleams = sum(1 - ramp(abs(x + y - at), width, width + 0.03) for at, width in ((0.62, 0.05), (0.8, 0.008)))
    return ((0.76 + 0.02 * CLOUD(x, y) + 0.11 * rime + 0.07 * gleams) * (0.72 + 0.28 * ramp(depth, -0.02, 0.03)),)


def halo(x: float, y: float) -> Pixel:
    """A light shines from within."""
    reach = math.hypot(x - 0.5, y - 0.5)
    depth = inside(x, y, 0.2)
    rim = ramp(depth, 0.0, 0.04) * (1 - ramp(depth, 0.05, 0.1))
    return ((0.7 + 0.19 * (1 - ramp(reach, 0.0, 0.46)) + 0.14 * rim) * (0.6 + 0.4 * ramp(depth, -0.03, 0.03)),)


def grid(x: float, y: float) -> Pixel:
    return (0.7 + 0.015 * GRAIN(x, y) + 0.15 * (1 - ramp(inside(x, y, 0.0), 0.0, 0.06)),)


def sand(x: float, y: float) -> Pixel:
    ripple = math.sin((y + 0.07 * math.sin(2 * math.pi * x) + 0.03 * CLOUD(x, y)) * 8 * math.pi)
    return ((0.75 + 0.035 * ripple + 0.02 * GRAIN(x, y)) * (0.86 + 0.14 * ramp(inside(x, y, 0.1), 0.0, 0.06)),)


def slate(x: float, y: float) -> Pixel:
    depth = inside(x, y, 0.2) + 0.025 * CLOUD(y, x)
    return ((0.75 + 0.05 * CLOUD(x, y) + 0.03 * GRAIN(x, y)) * (0.62 + 0.38 * ramp(depth, 0.0, 0.07)),)


def frost(x: float, y: float) -> Pixel:
    drift = 1 - ramp(inside(x, y, 0.25) + 0.04 * GRAIN(x, y), 0.0, 0.14)
    return (0.73 + 0.025 * CLOUD(x, y) + 0.02 * GRAIN(y, x) + 0.09 * drift,)


def rings(x: float, y: float) -> Pixel:
    ring = 1 - ramp(abs(math.hypot(x - 0.5, y - 0.5) - 0.3), 0.005, 0.03)
    return ((0.72 + 0.07 * ring) * (0.8 + 0.2 * ramp(inside(x, y, 0.05), 0.0, 0.05)),)


def patterns(x: float, y: float) -> Pixel:
    """Eight symbols side by side: dot, bar, plus, ring, triangle, pillars, square, slash."""
    u, v = x * 8 % 1 - 0.5, y - 0.5
    far, reach = max(abs(u), abs(v)), math.hypot(u, v)
    symbols = [reach < 0.13, abs(v) < 0.06 and abs(u) < 0.26, min(abs(u), abs(v)) < 0.055 and far < 0.24,
               0.14 < reach < 0.24, abs(u) * 1.7 - 0.22 < v < 0.17, 0.07 < abs(u) < 0.17 and abs(v) < 0.22,
               far < 0.18, abs(u + v) < 0.08 and abs(u - v) < 0.42]
    return (1.0, float(symbols[min(7, int(x * 8))]))


RIDGES = [(0.6, 0.09, (0.42, 0.24, 0.45)), (0.7, 0.08, (0.27, 0.16, 0.37)),
          (0.8, 0.07, (0.15, 0.11, 0.27)), (0.91, 0.05, (0.07, 0.07, 0.17))]
SKYLINE, CRAGS = noise(7, 3), noise(23, 4)


def dusk(x: float, y: float) -> Pixel:
    """Ridges under an evening sky."""
    sky = mix((0.07, 0.08, 0.24), (0.4, 0.22, 0.48), ramp(y, -0.1, 0.48))
    colour = mix(sky, (0.98, 0.56, 0.42), ramp(y, 0.28, 0.7))
    from_sun = math.hypot((x - 0.83) * 16 / 9, y - 0.56)
    colour = mix(colour, (1.0, 0.88, 0.66), max(0.45 * (1 - ramp(from_sun, 0, 0.3)), 1 - ramp(from_sun, 0.07, 0.074)))
    for i, (level, swell, rock) in enumerate(RIDGES):
        crest = level + swell * (0.8 * SKYLINE(x, i / 7) + 0.2 * CRAGS(x, i / 23))
        misty = mix(rock, (0.6, 0.33, 0.45), 0.22 * ramp(y, crest, crest + 0.2))
        colour = mix(colour, misty, ramp(y, crest, crest + 0.003))
    return colour


def main() -> None:
    for tile in (cube, shaded, gem, mosaic, neon, stone, crystal, ice, halo, floor, grid, sand, slate, frost, rings):
        save(tile.__name__, 128, 128, tile)
    save("patterns", 512, 64, patterns, samples=3)
    save("dusk", 960, 540, dusk, samples=1)


if __name__ == "__main__":
    main()
