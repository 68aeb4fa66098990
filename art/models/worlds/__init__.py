"""A folder for each Sky world. The script of the same name, one folder up, builds it."""
