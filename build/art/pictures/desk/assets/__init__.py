"""The assets, by archetype."""
