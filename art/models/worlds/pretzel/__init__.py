"""The Pretzel Knot: an alpine village fete on a lye pretzel."""
