"""One short sound. Importing this loads Qt Multimedia."""

import wave
from array import array
from pathlib import Path
from typing import Any

from PySide6.QtCore import QBuffer, QIODevice, QObject, Qt, Slot
from PySide6.QtMultimedia import QAudioDevice, QAudioFormat, QAudioSink, QtAudio

_Format = QAudioFormat.SampleFormat
_TYPE_CODES = {_Format.UInt8: "B", _Format.Int16: "h", _Format.Int32: "i", _Format.Float: "f"}
_FAILURES = (QtAudio.Error.OpenError, QtAudio.Error.IOError, QtAudio.Error.FatalError)
_LEAD_IN_S = 0.025  # of silence, since a stream's first moments can be lost as it opens
# By `array` type code: the value of silence, and the step from there to full scale.
_SCALES = {"B": (128, 127), "h": (0, 2**15 - 1), "i": (0, 2**31 - 1), "f": (0, 1)}


def converted(file: Path, rate: int, channels: int, type_code: str) -> bytes:
    """A 16-bit mono WAV file as a device wants it. It sounds from the two front channels."""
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


class Clip(QObject):
    """A short recording, ready to play.

    It stands in for QSoundEffect, which in Qt 6.12 now and then deletes a socket notifier on the
    audio thread, and so hangs the window.
    """

    def __init__(self, file: Path, device: QAudioDevice, parent: QObject | None = None) -> None:
        super().__init__(parent)
        layout = device.preferredFormat()  # Windows may refuse any other
        if layout.sampleFormat() not in _TYPE_CODES:
            layout.setSampleFormat(_Format.Int16)
        self._sink = QAudioSink(device, layout, self)
        self._sink.stateChanged.connect(self._on_state_changed, Qt.ConnectionType.QueuedConnection)
        self._samples = QBuffer(self)
        type_code = _TYPE_CODES[layout.sampleFormat()]
        self._samples.setData(
            converted(file, layout.sampleRate(), layout.channelCount(), type_code)
        )
        self._samples.open(QIODevice.OpenModeFlag.ReadOnly)

    @property
    def broken(self) -> bool:
        """As when its device was unplugged, even if that has come back since."""
        return self._sink.error() in _FAILURES

    def play(self, volume: float) -> None:
        """From the beginning, even if it is still sounding."""
        self._sink.reset()
        self._samples.seek(0)
        self._sink.setVolume(volume)
        self._sink.start(self._samples)

    @Slot()
    def _on_state_changed(self) -> None:
        if self._sink.state() is QtAudio.State.IdleState:
            self._sink.stop()  # or it would go on playing silence
