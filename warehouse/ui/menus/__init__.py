"""The screens that any game can open: pause, help, settings and scores."""
