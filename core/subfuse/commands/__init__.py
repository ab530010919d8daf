"""One module for each command, with its `SUMMARY`, `add_arguments` and `run`.

They import the rest of Subfuse only inside `run`, so that `--help` answers at once.
"""
