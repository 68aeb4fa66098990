"""The colours that many sweets share."""

CREAM = "FFF8EC"
RED = "F2405A"
LEMON = "FFDD6B"
CHOCOLATE = "6B3E2E"
