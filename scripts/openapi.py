"""Prints the server's OpenAPI description, from which the page's types are generated."""

import json

from omino.server.api.app import create_api

print(json.dumps(create_api().openapi(), indent=1))
