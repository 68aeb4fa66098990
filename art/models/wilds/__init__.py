"""Crumb Cove outside its village, and the plants and rocks of the whole island."""
