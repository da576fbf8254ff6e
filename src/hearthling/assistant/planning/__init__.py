"""Request to Plan, with all that needs more than the rules: the spoken code, tools, memory and models."""
