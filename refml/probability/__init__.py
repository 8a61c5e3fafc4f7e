"""Probability on finite sets: `Categorical`, `Table` and Bayes' rule."""
