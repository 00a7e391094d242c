"""What this game hands to the Play sheet."""
