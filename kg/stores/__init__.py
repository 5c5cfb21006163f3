"""The knowledge base folder, and the only code that imports a database driver."""
