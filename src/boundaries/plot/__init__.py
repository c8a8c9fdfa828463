"""Working out a picture (`pictures`), and drawing it (`drawing`). `plotting` has the two calls."""
