"""The twelve people of Crumb Cove. Each faces +Z, so its left is at +X."""
