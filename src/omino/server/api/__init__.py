"""The edge of the server: routes, the socket, the page, and the checks before them."""
