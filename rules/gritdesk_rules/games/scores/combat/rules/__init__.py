"""The rules of combat, on fighters. Play and forecasts both run these, and neither has a copy."""
