"""Readers for a sentence whose skill the router knows. They pass over padding, and never over a doubt."""
