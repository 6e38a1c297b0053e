"""The pictures of The Tower."""
