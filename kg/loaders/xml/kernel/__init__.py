"""The inner loops that read plain XML, which `native` compiles."""
