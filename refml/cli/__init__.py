"""The `refml` command: `compare` and `predict`."""
