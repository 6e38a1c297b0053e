"""The touch kit: drawing, gestures, focus, motion and sound. It knows no game."""
