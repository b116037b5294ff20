"""Every sentence that Python says, and the one formatter."""
