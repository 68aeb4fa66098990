"""Crumb Cove's land, sea and sky, and the sights of its north."""
