"""The Archive's icons and medals."""
