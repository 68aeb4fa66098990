"""What every Sky world is built with: its bodies, its routes and its level file."""
