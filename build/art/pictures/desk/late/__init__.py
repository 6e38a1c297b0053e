"""Dilemma pictures for phase 3, when the world is withdrawn from service."""
