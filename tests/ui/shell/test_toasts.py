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


def test_a_short_message_makes_way_for_the_next_after_a_second(user):
    listen(user)
    for message in ("7 by 6 cells are ready to paste", "Pasted"):
        user.app.toasts.show(message)
    user.wait(1.25, 0.25)
    assert list(user.app.toasts.waiting) == ["Pasted"]
