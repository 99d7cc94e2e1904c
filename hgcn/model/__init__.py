"""The paper, a file for each equation; Algorithm 1; pair features and constraints."""
