"""One arcade View per screen, in a package per game."""
