"""Reaching the site's application from a test, and the site's own kind of address."""

import json
from urllib.parse import urlsplit

import httpx

from tests.site.hosting import SUB_PATH

#: To be run in a page before its own scripts. Its first worker holds the tables, and the helpers
#: of ``tests/browser`` find their keys under the names that the site gives them.
BACKDOOR = f"""{{
    window.workers = [];
    window.Worker = class extends Worker {{
        constructor(url, options) {{ super(url, options); workers.push(this); this.url = url; }}
        postMessage(sent) {{
            if (sent.kind === "start") this.start = sent;
            if (sent.holdsTables) window.holder = this;
            super.postMessage(sent);
        }}
    }};
    window.addressOf = (path) => "?at=" + path.replace(/^([^#]*)[?]/, "$1&");
    let number = 0;
    window.ask = (method, path, token, body) => new Promise(async (resolve) => {{
        while (!window.holder) await new Promise((go) => setTimeout(go, 20));
        const mine = --number;
        holder.addEventListener("message", ({{ data }}) => {{
            if (data.kind !== "answer" || data.number !== mine) return;
            resolve([data.status, new TextDecoder().decode(data.data)]);
        }});
        body = new TextEncoder().encode(body);
        holder.postMessage({{ kind: "request", number: mine, method, path, token, body }});
    }});
    for (const name of ["getItem", "setItem", "removeItem"]) {{
        const plain = Storage.prototype[name];
        Storage.prototype[name] = function (key, value) {{
            return plain.call(this, key.includes("@") ? key : key + "@{SUB_PATH}", value);
        }};
    }}
}}"""
#: The engine then loads for ever.
NO_ENGINE = "window.Worker = class { postMessage() {} };"
ASK = "(given) => ask(...given)"


def address_of(path):
    """Relative to the site."""
    parts = urlsplit(path)
    if parts.scheme or not path.startswith("/"):
        return path
    query = f"&{parts.query}" if parts.query else ""
    return f"./?at={parts.path}{query}" + (f"#{parts.fragment}" if parts.fragment else "")


def ask(page, method, path, body=None, token=""):
    """The status and the answer."""
    status, text = page.evaluate(ASK, [method, path, token, json.dumps(body)])
    return status, json.loads(text)


def client_of(run):
    """Stands in for the HTTP client of ``tests.browser.tables``. ``run`` evaluates in a page."""

    def answer(request):
        token = request.headers.get("authorization", "").removeprefix("Bearer ")
        given = [request.method, request.url.raw_path.decode(), token, request.content.decode()]
        status, text = run(ASK, given)
        return httpx.Response(status, text=text)

    return httpx.Client(transport=httpx.MockTransport(answer))
