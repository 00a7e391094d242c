"""What screen readers and the keyboard need."""
