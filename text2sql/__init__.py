"""Graph-encoder Text-to-SQL parsers."""
