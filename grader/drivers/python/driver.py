"""Loads and calls a Python submission."""
