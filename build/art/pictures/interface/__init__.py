"""Icons, seals, props and backdrops that every screen shares."""
