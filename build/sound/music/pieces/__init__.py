"""One module a track, each with a `compose` that returns the mastered loop."""
