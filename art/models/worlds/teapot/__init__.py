"""The Teapot: a garden of frogs on its porcelain, and a lantern festival on its tea."""
