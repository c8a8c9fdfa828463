"""What keeps the formulas safe: checks of input, and care with rounding and with hard data."""
