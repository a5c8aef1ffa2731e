"""From screens and forms to what Discord is sent."""
