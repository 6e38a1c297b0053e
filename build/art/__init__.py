"""Draws every picture in the game as SVG and bakes it into resources/images."""
