"""The Fair in the Air: four desserts at dusk, and the popcorn folk's funfair on them."""
