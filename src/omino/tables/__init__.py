"""What a table is and what may happen at it. Nothing here waits, stores or sends."""
