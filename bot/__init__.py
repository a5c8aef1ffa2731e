"""Hunch's services and the front ends over them."""

__version__ = "0.2.0"
