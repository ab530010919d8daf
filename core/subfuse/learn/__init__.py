"""Training data, training and scoring."""
