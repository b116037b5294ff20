"""Checks of what the coach says, by the readable rules and with none of its code."""
