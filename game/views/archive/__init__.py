"""The Archive: finds, achievements, statistics, history and replays. It knows no game."""
