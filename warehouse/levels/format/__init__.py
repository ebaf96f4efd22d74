"""From the text of a level file to a Level and back, and checking one."""
