"""Tokens to words, each with the senses that it may have."""
