"""Arithmetic that the formulas stand on: exact where it can be, stable where it cannot."""
