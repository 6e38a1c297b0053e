"""Composes the music loops into resources/music. Each module under `pieces` is one track."""
