"""An OpenAI-compatible server on loopback, which answers as a test tells it to."""

import json
import select
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from robomp2_core.settings import ModelSettings

HANG = object()


def completion(content, finish="stop", **message):
    choice = {"finish_reason": finish, "message": {"content": content, **message}}
    return 200, {"choices": [choice], "usage": {"prompt_tokens": 700, "completion_tokens": 20}}


def plan(source):
    return completion(json.dumps({"plan": source}))


def error(status, message, headers=None, **more):
    return status, {"error": {"message": message, **more}}, headers or {}


def images_in(body):
    parts = (p for m in body["messages"] if isinstance(m["content"], list) for p in m["content"])
    return [part for part in parts if part["type"] == "image_url"]


def text_of(message):
    content = message["content"]
    return content if isinstance(content, str) else "\n".join(p.get("text", "") for p in content)


class Server(ThreadingHTTPServer):
    """`answers` are given in turn, and the last for ever. One may be a function of the request."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answers, self.requests, self.keys = [], [], []
        self.asked, self.dropped = threading.Event(), threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def model(self, *answers, **settings):
        self.answers = list(answers)
        return ModelSettings(name="mock", base_url=self.url, **settings)

    def close(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server, body = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.requests.append(body)
        server.keys.append(self.headers["Authorization"])
        answer = server.answers.pop(0) if len(server.answers) > 1 else server.answers[0]
        server.asked.set()
        if answer is HANG:
            if select.select([self.connection], [], [], 60)[0]:
                server.dropped.set()
            return
        status, data, *headers = answer(body) if callable(answer) else answer
        payload = (data if isinstance(data, str) else json.dumps(data)).encode()
        with suppress(ConnectionError):
            self.send_response(status)
            for pair in {"Content-Type": "application/json", **dict(*headers)}.items():
                self.send_header(*pair)
            self.end_headers()
            self.wfile.write(payload)

    def log_message(self, *_):
        pass
