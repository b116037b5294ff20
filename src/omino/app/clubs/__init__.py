"""All that can be asked of a club. It needs a server, so the pocket site never imports it."""
