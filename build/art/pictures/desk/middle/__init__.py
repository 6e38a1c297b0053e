"""Dilemma pictures for phase 2, when it can no longer be kept indoors."""
