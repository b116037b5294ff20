"""Omino's speed and strength against its targets. Run ``python -m benchmarks --help``."""
