"""The monsters that the built-in levels are made for. A new one need not appear in them."""

CAST = "MPSFRNCWAXETBD"
