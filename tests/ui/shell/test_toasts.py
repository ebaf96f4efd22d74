"""A message stays for as long as its reader needs."""

from tests.ui.shell.listener import listen


def test_a_short_message_goes_by_itself_and_a_long_one_waits_for_a_key(user):
    listen(user)
    toasts, long = user.app.toasts, "word " * 12
    toasts.show("Sound off")
    toasts.show(long)
    user.wait(2)
    user.tap("a")  # Too soon for it to have been read.
    user.wait(10, 0.25)
    assert list(toasts.waiting) == [long]
    user.tap("a")
    assert not toasts.waiting
