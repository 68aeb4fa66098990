"""The Rolling Pin: gingerbread folk at their biscuit works, on a sheet of dough."""
