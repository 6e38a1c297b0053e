"""The monsters, by element."""
