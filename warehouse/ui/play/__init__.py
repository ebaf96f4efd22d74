"""Playing a level, and watching one."""
