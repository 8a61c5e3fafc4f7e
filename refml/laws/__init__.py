"""Check your own code. Pass a plain function, and get silence or an `AssertionError`.

The error gives the smallest input on which the function is wrong, the expected answer and, where the answer matches
a known slip, the slip. Inputs are lists, dicts, tuples and floats. Any valid way of breaking a tie passes.
"""

from importlib.util import find_spec

if not find_spec("hypothesis"):
    raise ImportError('refml.laws needs Hypothesis. Install the extra: pip install ".[laws]"')

from .classifiers import check_bayes_classifier, check_knn, check_naive_bayes, check_qda
from .estimates import check_bayes_rule, check_gaussian_mle, check_k_fold
from .strategies import categoricals, datasets, gaussian_datasets, populations, samples, tables

__all__ = [
    "categoricals",
    "check_bayes_classifier",
    "check_bayes_rule",
    "check_gaussian_mle",
    "check_k_fold",
    "check_knn",
    "check_naive_bayes",
    "check_qda",
    "datasets",
    "gaussian_datasets",
    "populations",
    "samples",
    "tables",
]
