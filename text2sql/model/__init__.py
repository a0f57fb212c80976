"""Whole models: building, saving, loading and predicting."""
