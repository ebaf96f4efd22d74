"""The actors that the game cannot do without: walls, boxes, players and the standard monster."""
