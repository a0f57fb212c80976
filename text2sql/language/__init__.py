"""Questions: their words, their values, and what these name in a database."""
