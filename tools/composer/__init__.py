"""Makes the files in warehouse/ui/audio/ from the notes in songs/ and the recipes in effects/.

It is for development only, and needs NumPy and soundfile. The game never imports it.
"""
