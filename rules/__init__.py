"""The games themselves. Pure: no arcade, files, clock, threads or global random."""
