"""The title screen and the level picker, from which all else is reached."""
