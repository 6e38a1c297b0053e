"""Synthesises the game's sounds into resources/sounds."""
