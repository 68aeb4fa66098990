"""Strawberry, cream and chocolate, with mint and a little lemon for the party things."""

PINK = "FF86B0"
ROSE = "F0508A"
BERRY = "E82E52"
CREAM = "F8EEE0"
CHOCOLATE = "6E3B2A"
BISCUIT = "E8AE62"
MINT = "7CE8CC"
TEAL = "2CBCC4"
LEMON = "FFE070"

# A finish that keeps party things bright on their shaded side.
SHINY = 0.34
