"""Draws dreidels and trains the three networks on them. Not in the wheel; docs/training.md says how to run it."""
