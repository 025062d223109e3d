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


def mixed(peak: float, *parts: tuple[float, Samples]) -> Samples:
    """Each part begins at its time in seconds."""
    whole = np.zeros(max(round(start * RATE) + part.size for start, part in parts))
    for start, part in parts:
        whole[round(start * RATE) :][: part.size] += part
    return whole * peak / float(np.abs(whole).max())


def sounds() -> dict[str, Samples]:
    bounces = ((0.0, 1250), (0.11, 1480), (0.2, 1170), (0.28, 1560), (0.34, 1320), (0.39, 1420))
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
        "table": mixed(0.6, (0, strike(170, 0.04)), (0.1, strike(185, 0.025) * 0.3)),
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
