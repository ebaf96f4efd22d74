"""The assignment: every required feature is in this folder. No pygame, no files and no clock.

Read it in this order:

    actor            anything that fills a cell, and the hooks through which actors meet
    wall, boxes      Wall, Box and StickyBox
    monster          crawling, bouncing, biting and being stuck
    player           driving, and losing a life
    keyboard_player  from keys to moves
    push             pushing a row
    stage            where things are, the edge, the tick, the trap and game over

The optional features are in warehouse/rules/. They extend these classes, which never import them.
"""
