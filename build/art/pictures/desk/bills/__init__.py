"""The small wide pictures on The Desk's protocols and shop wares."""
