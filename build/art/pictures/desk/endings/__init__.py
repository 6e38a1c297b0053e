"""The last picture of a run."""
