"""Measurements that are not part of the pipeline. Run each as `python -m benchmarks.NAME`."""
