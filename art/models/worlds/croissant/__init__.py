"""Croissant Moon: a crescent of pastry, its three satellites, and the owls who explore them."""
