"""The answers to everyday questions, in words."""
