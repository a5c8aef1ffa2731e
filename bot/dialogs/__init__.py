"""Every conversation with Hunch, written once for all front ends.

Importing a dialog registers it, so that a button from before a restart finds it.
"""

from importlib import import_module
from pkgutil import walk_packages

for module in walk_packages(__path__, f"{__name__}."):
    import_module(module.name)
