"""A module named after each command, with its `SUMMARY`, `add_arguments` and `run`, and what those share.

A command's module imports anything slow only inside `run`, so that `--help` answers at once.
"""
