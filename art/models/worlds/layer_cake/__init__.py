"""A strawberry and chocolate gateau, on the morning of a wedding."""
