"""Reads dreidels from pictures: frames in, landings out."""
