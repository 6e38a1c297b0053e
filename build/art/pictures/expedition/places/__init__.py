"""The settlements, the world map and the battle grounds."""
