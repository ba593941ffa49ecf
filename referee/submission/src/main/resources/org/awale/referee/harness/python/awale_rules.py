"""The rules of the game."""
from __future__ import annotations

from dataclasses import dataclass, field

# include: rules
