"""Tunes a small planner on this house: examples, training, export and validation."""
