"""Judging classifiers and learners from data."""
