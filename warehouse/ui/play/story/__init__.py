"""The Siege between its levels: the building, each zone's opening, the bosses and the ending."""
