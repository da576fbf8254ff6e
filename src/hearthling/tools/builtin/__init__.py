"""One file for each set of tools. A file here is found by its `Toolset` and its `Tool` classes."""
