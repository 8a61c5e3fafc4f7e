"""Machine-checked derivations and proofs about the shipped formulas. See README.md."""
