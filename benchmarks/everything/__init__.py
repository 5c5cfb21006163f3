"""Time and peak memory of every command, by every way to call it and at every size, sorted by the gap."""
