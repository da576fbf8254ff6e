"""What every engine needs from the machine: model files, child processes and HTTP servers."""
