"""Prints the server's OpenAPI description, from which the page's types are generated."""

import json

from omino.server.api import describe

print(json.dumps(describe(), indent=1))
