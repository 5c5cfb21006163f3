-- Holds what belongs to the `#invoke` that is running: its `environment`, its `frame`, and what it has loaded.

return { current = nil }
