"""A winter village on a lump of sugar, where penguins live."""
