"""Effects and music. The files in effects/ and tracks/ are made by tools.composer."""
