"""The Big Donut, where somebody is having a birthday."""
