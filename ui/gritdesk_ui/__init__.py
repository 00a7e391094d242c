"""The Qt interface. Nothing here is public."""
