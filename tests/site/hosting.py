"""A plain file server, with no rewrite rule and no special header, under a sub-path."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SITE = Path(__file__).parents[2] / "dist" / "site"
SUB_PATH = "/family/omino/"


class Host:
    def __init__(self, folder=SITE):
        assert (folder / "index.html").exists(), "Build the site first, with `make site`."
        self.asked = asked = []

        class Handler(SimpleHTTPRequestHandler):
            def __init__(self, *args):
                super().__init__(*args, directory=folder)

            def send_head(self):
                asked.append(self.path)
                if not self.path.startswith(SUB_PATH):
                    return self.send_error(404)
                self.path = self.path[len(SUB_PATH) - 1 :]
                return super().send_head()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
