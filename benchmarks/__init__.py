"""Each speed and size that the docs state, measured beside its baseline. Run `make bench`."""
