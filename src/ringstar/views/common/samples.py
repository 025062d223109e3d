"""Turns a recording into the sample rate, channels and number type that a device wants."""

import wave
from array import array
from pathlib import Path
from typing import Any

_LEAD_IN_S = 0.025  # of silence, since a stream's first moments can be lost as it opens
# By `array` type code: the value of silence, and the step from there to full scale.
_SCALES = {"B": (128, 127), "h": (0, 2**15 - 1), "i": (0, 2**31 - 1), "f": (0, 1)}


def converted(file: Path, rate: int, channels: int, type_code: str) -> bytes:
    """`file` is a 16-bit mono WAV file. It sounds from the first two channels, the front ones."""
    with wave.open(str(file)) as recording:
        stride = recording.getframerate() / rate
        recorded = array("h", recording.readframes(recording.getnframes()))
    levels = [0.0] * round(_LEAD_IN_S * rate)
    for number in range(int((len(recorded) - 1) / stride)):
        index, share = divmod(number * stride, 1)
        before, after = recorded[int(index)], recorded[int(index) + 1]
        levels.append((before + (after - before) * share) / 2**15)
    silence, scale = _SCALES[type_code]
    values = levels if type_code == "f" else [silence + round(scale * each) for each in levels]
    frames: array[Any] = array(type_code, [silence]) * (len(levels) * channels)
    for channel in range(min(channels, 2)):
        frames[channel::channels] = array(type_code, values)
    return frames.tobytes()
