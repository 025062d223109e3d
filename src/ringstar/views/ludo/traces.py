"""The old name of `Traces.of`, until picture.py takes it from the models."""

from ringstar.models.ludo import traces

Traces = traces.Traces.of
