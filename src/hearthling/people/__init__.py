"""The household: who has an account, how each proves it, and what each may reach."""
