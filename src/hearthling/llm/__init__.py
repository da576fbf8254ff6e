"""Language models: finding, running and prompting them, and reading what they write. Nothing here acts."""
