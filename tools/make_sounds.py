"""Synthesises resources/sounds: struck wood is a few decaying partials and a breath of noise."""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

RATE = 22_050
FOLDER = Path(__file__).resolve().parents[1] / "resources" / "sounds"
BLOCK = (1.0, 1.58, 2.41, 3.37)  # partials of a small block, which make no note
BAR = (1.0, 3.98, 9.1)  # those of a tuned bar, as on a marimba


def strike(pitch_hz: float, decay_s: float, partials: tuple[float, ...] = BLOCK) -> Samples:
    time = np.arange(round(RATE * decay_s * 7)) / RATE
    sound = np.random.default_rng(round(pitch_hz)).normal(0, 0.12, time.size)
    sound *= np.exp(-time / 0.002)
    for ratio in partials:
        if pitch_hz * ratio < RATE / 2:
            sound += (
                np.sin(2 * np.pi * pitch_hz * ratio * time)
                * np.exp(-time * ratio / decay_s)
                / ratio**1.5
            )
    return sound * np.minimum(1, time / 0.0008)


def creak(seconds: float) -> Samples:
    """A hinge that sticks and slips, faster and higher as it strains, and then dies away."""
    slips, at, draw = [], 0.0, np.random.default_rng(1)
    while at < seconds:
        share = at / seconds
        strength = np.sin(np.pi * share**1.4) * draw.uniform(0.6, 1)
        slips.append((at, strike(430 + 240 * share, 0.005) * strength))
        at += draw.uniform(0.9, 1.1) / (22 + 80 * share)
    return mixed(1, *slips)


def rustle(seconds: float, smoothing: int) -> Samples:
    """Wood moving on felt. More `smoothing` makes it duller."""
    noise = np.random.default_rng(smoothing).normal(size=round(RATE * seconds))
    dull = np.convolve(noise, np.hanning(smoothing), "same")
    swell = np.sin(np.pi * np.linspace(0, 1, noise.size) ** 0.5) ** 2
    return mixed(1, (0, dull * swell))


def mixed(peak: float, *parts: tuple[float, Samples]) -> Samples:
    """Each part begins at its time in seconds."""
    whole = np.zeros(max(round(start * RATE) + part.size for start, part in parts))
    for start, part in parts:
        whole[round(start * RATE) :][: part.size] += part
    return whole * peak / float(np.abs(whole).max())


def sounds() -> dict[str, Samples]:
    bounces = ((0.0, 1250), (0.11, 1480), (0.2, 1170), (0.28, 1560), (0.34, 1320), (0.39, 1420))
    clatter = ((0.23, 900), (0.33, 960), (0.39, 870), (0.43, 990), (0.66, 260), (0.78, 280))
    fanfare = ((0.0, 523.3), (0.13, 659.3), (0.26, 784.0), (0.42, 1046.5), (0.42, 523.3))
    return {
        "click": mixed(0.35, (0, strike(880, 0.014))),
        "die": mixed(0.4, *((at, strike(hz, 0.011) * (1 - 1.6 * at)) for at, hz in bounces)),
        "capture": mixed(
            0.55,
            (0, strike(620, 0.02)),
            (0.09, strike(392, 0.06, BAR) * 0.7),
            (0.2, strike(261.6, 0.09, BAR) * 0.7),
        ),
        "touch": mixed(0.16, (0, strike(660, 0.01)), (0, rustle(0.09, 12) * 0.2)),
        "creak": mixed(0.3, (0, creak(0.9))),
        "brush": mixed(0.3, (0, strike(140, 0.025)), (0, rustle(0.3, 14) * 0.45)),
        "knock": mixed(
            0.7,
            (0, strike(190, 0.045)),
            (0, strike(430, 0.018) * 0.6),
            *((at, strike(hz, 0.012) * (0.5 - 0.45 * at)) for at, hz in clatter),
            (0.65, rustle(0.7, 60) * 0.22),
        ),
        "relief": mixed(0.3, (0, strike(587.3, 0.07, BAR)), (0.11, strike(880, 0.12, BAR))),
        "win": mixed(0.5, *((at, strike(hz, 0.2, BAR)) for at, hz in fanfare)),
    }


def main() -> None:
    for name, samples in sounds().items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes((samples * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
