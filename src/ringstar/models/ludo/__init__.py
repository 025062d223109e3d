"""Ludo's models."""

from ringstar.models.ludo.model import LudoModel, LudoRecord, LudoTable

__all__ = ["LudoModel", "LudoRecord", "LudoTable"]
