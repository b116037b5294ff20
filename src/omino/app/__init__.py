"""All that the page can ask, over three ports: a store, workers and a clock."""
