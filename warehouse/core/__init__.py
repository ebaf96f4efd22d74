"""The assignment. Read actor, wall, boxes, monster, player, keyboard_player, push, then stage."""
