"""Three-vectors as plain tuples, which at this size are several times faster than NumPy."""

from math import cos, sin

Vector = tuple[float, float, float]
Matrix = tuple[Vector, Vector, Vector]
"""Three rows."""

ZERO: Vector = (0.0, 0.0, 0.0)
UP: Vector = (0.0, 0.0, 1.0)


def add(a: Vector, b: Vector, times: float = 1.0) -> Vector:
    """`a` plus so many `times` `b`."""
    return a[0] + times * b[0], a[1] + times * b[1], a[2] + times * b[2]


def scale(a: Vector, factor: float) -> Vector:
    return a[0] * factor, a[1] * factor, a[2] * factor


def between(a: Vector, b: Vector, share: float) -> Vector:
    return add(scale(a, 1 - share), b, share)


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def largest(a: Vector) -> float:
    return max(abs(a[0]), abs(a[1]), abs(a[2]))


def rotate(a: Vector, hinge: Vector, angle: float) -> Vector:
    """`a` turned right-handed about a horizontal unit axis."""
    (x, y, z), (hx, hy, _) = a, hinge
    c, s = cos(angle), sin(angle)
    along = (hx * x + hy * y) * (1 - c)
    return (
        x * c + hy * z * s + hx * along,
        y * c - hx * z * s + hy * along,
        z * c + (hx * y - hy * x) * s,
    )


def transform(m: Matrix, a: Vector) -> Vector:
    ((b, c, d), (e, f, g), (h, i, j)), (x, y, z) = m, a
    return b * x + c * y + d * z, e * x + f * y + g * z, h * x + i * y + j * z


def add_diagonal(m: Matrix, d: Vector) -> Matrix:
    (a, b, c), (e, f, g), (h, i, j) = m
    return (a + d[0], b, c), (e, f + d[1], g), (h, i, j + d[2])


def solve(m: Matrix, b: Vector) -> Vector | None:
    """`x` with `m x = b` for a symmetric `m`, or None unless `m` is positive definite."""
    (m00, m01, m02), (_, m11, m12), (_, _, m22) = m
    if m00 <= 0:
        return None
    l10, l20 = m01 / m00, m02 / m00
    d1 = m11 - l10 * m01
    if d1 <= 0:
        return None
    l21 = (m12 - l20 * m01) / d1
    d2 = m22 - l20 * m02 - l21 * l21 * d1
    if d2 <= 0:
        return None
    y1 = b[1] - l10 * b[0]
    x2 = (b[2] - l20 * b[0] - l21 * y1) / d2
    x1 = y1 / d1 - l21 * x2
    return b[0] / m00 - l10 * x1 - l20 * x2, x1, x2
