"""Scores a language model on requests that need one."""
