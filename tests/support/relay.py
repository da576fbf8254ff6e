"""A TCP relay on loopback, which can hang up at a chosen moment."""

import contextlib
import select
import socket
import socketserver
import threading


class _Pipe(socketserver.BaseRequestHandler):
    def handle(self):
        relay, near = self.server, self.request
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", relay.target)) as far:
            while True:
                for source in select.select([near, far], [], [])[0]:
                    if not (block := source.recv(65536)):
                        return
                    if source is far and relay.cut_at and relay.cut_at in block:
                        relay.cut_at = None
                        return
                    (far if source is near else near).sendall(block)


@contextlib.contextmanager
def relay_to(port):
    """Set `cut_at` to bytes, and it hangs up in place of passing on the next answer that holds them."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Pipe) as relay:
        relay.target, relay.cut_at, relay.daemon_threads = port, None, True
        relay.url = f"http://127.0.0.1:{relay.server_address[1]}"
        threading.Thread(target=relay.serve_forever, args=(0.01,), daemon=True).start()
        yield relay
        relay.shutdown()
