"""The Python API. Each module adds the methods of one family of commands to `Wiki`."""
