"""One short sound. Importing this loads Qt Multimedia."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QObject, Qt, Slot
from PySide6.QtMultimedia import QAudioDevice, QAudioFormat, QAudioSink, QtAudio

from ringstar.views.common.samples import converted

_Format = QAudioFormat.SampleFormat
_TYPE_CODES = {_Format.UInt8: "B", _Format.Int16: "h", _Format.Int32: "i", _Format.Float: "f"}
_FAILURES = (QtAudio.Error.OpenError, QtAudio.Error.IOError, QtAudio.Error.FatalError)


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
