"""Scenes that only note what they are told."""

from warehouse.ui.shell.scene import Scene


class Listener(Scene):
    def __init__(self, app, **traits):
        super().__init__(app)
        vars(self).update(traits)
        self.heard = []

    takes_text = False
    seats = 1

    def draw(self, canvas):
        canvas.clear()

    def press(self, key):
        self.heard.append(key)

    def repeat(self, key):
        self.heard.append(f"again {key}")

    def type(self, text):
        self.heard.append(f"text {text}")

    def click(self, at, button):
        self.heard.append("click")

    def scroll(self, steps):
        self.heard.append(f"up {steps}")

    def scroll_sideways(self, steps):
        self.heard.append(f"right {steps}")


class ReleaseListener(Listener):
    def release(self, key):
        self.heard.append(f"end {key}")


def listen(user, kind=Listener, **traits):
    """Open a scene, and return the list of what it hears."""
    user.app.push(kind(user.app, **traits))
    return user.scene.heard
