"""Macaron Hop: five macarons, with a Parisian garden on each shell."""
