"""A phone app's Motion JPEG stream, on loopback, whose pictures a test chooses."""

import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import cv2
import numpy as np

from dreidel_vision.photos import jpeg


class Stream:
    """`picture` is sent with fresh noise, or as it is while `frozen`. With no picture the connection hangs."""

    def __init__(self, picture):
        self.picture, self.frozen, self.sent, self.connections = picture, False, 0, 0
        self._closed = False
        stream = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                self.send_response(200)
                self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
                self.end_headers()
                with suppress(OSError):
                    stream._send(self.wfile)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/video"

    def _send(self, connection):
        self.connections += 1
        while not self._closed:
            if (picture := self.picture) is not None:
                noise = np.random.default_rng(0 if self.frozen else self.sent).integers(0, 4, picture.shape, np.uint8)
                data = jpeg(cv2.add(picture, noise), 92)
                head = f"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: {len(data)}\r\n\r\n"
                connection.write(head.encode() + data + b"\r\n")
                self.sent += 1
            time.sleep(0.05)

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closed = True
        self._server.shutdown()
        self._server.server_close()
