"""What comes after a level: each mode's rules, and a run as plain data. No pygame."""
