"""The Balloon Whisk: copper wires, and sheep farms on the meringue that clings to them."""
