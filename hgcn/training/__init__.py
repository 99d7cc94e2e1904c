"""Fitting the network, and choosing its epoch and thresholds on dev."""
