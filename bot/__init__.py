"""Hunch's services and the front ends over them."""
