"""One short sound. Importing this loads Qt Multimedia."""

import wave
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QObject, Qt, Slot
from PySide6.QtMultimedia import QAudioFormat, QAudioSink, QtAudio

_LEAD_IN_US = 25_000  # of silence, since a stream's first moments can be lost as it opens


class Clip(QObject):
    """A short recording, ready to play.

    It stands in for QSoundEffect, which in Qt 6.12 now and then deletes a socket notifier on the
    audio thread, and so hangs the window.
    """

    def __init__(self, file: Path, parent: QObject | None = None) -> None:
        """`file` is a 16-bit WAV file."""
        super().__init__(parent)
        layout = QAudioFormat()
        layout.setSampleFormat(QAudioFormat.SampleFormat.Int16)
        with wave.open(str(file)) as recording:
            layout.setSampleRate(recording.getframerate())
            layout.setChannelCount(recording.getnchannels())
            samples = recording.readframes(recording.getnframes())
        self._sink = QAudioSink(layout, self)
        self._sink.stateChanged.connect(self._on_state_changed, Qt.ConnectionType.QueuedConnection)
        self._samples = QBuffer(self)
        self._samples.setData(bytes(layout.bytesForDuration(_LEAD_IN_US)) + samples)
        self._samples.open(QIODevice.OpenModeFlag.ReadOnly)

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
