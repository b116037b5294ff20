"""What every game is: states, views, effects, errors, messages and records."""
