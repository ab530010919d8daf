"""What the benchmark commands beside this folder share."""
