"""Every module below this package is imported by the bake, and registers its own pictures."""
