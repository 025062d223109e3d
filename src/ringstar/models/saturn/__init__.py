"""Saturn's models."""

from ringstar.models.saturn.model import SaturnModel, SaturnRecord, SaturnTable

__all__ = ["SaturnModel", "SaturnRecord", "SaturnTable"]
