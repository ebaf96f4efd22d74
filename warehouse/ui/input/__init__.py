"""Keys and gamepads, by name, and what each is bound to."""
