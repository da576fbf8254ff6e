"""Trains the router. docs/development.md says how."""
