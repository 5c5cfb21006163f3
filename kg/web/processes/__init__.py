"""A server on several cores: the main process accepts connections, and others answer them."""
