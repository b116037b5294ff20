"""The web server. Nothing in it is a public Python interface: programs use its HTTP routes."""
