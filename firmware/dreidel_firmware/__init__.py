"""What runs on the spinner."""
