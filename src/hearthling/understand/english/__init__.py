"""Words to Intent."""
