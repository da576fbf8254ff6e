"""Tools beyond the house's devices: the built-in ones, and those of outside MCP servers."""
