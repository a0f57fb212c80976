"""Runs side by side, and the tables and report made from their records."""
