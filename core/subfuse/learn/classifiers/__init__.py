"""Trains the image and text classifiers of `watch`, on rows that we render."""
