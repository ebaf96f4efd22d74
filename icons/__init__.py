"""One SVG for each thing in the game, installed as `warehouse.icons`."""
