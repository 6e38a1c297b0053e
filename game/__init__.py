"""Everything that touches the outside world: files, windows, the command line."""
