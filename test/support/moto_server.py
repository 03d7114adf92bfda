"""moto's DynamoDB and its streams on a free loopback port."""

import logging
import threading

from moto.moto_server.werkzeug_app import create_backend_app
from werkzeug.serving import make_server

logging.getLogger("werkzeug").setLevel(logging.ERROR)
tables = create_backend_app("dynamodb")
streams = create_backend_app("dynamodbstreams")
lock = threading.Lock()


def one_at_a_time(environ, start_response):
    # moto checks a condition and writes in two steps, which DynamoDB does in one.
    app = streams if environ.get("HTTP_X_AMZ_TARGET", "").startswith("DynamoDBStreams") else tables
    with lock:
        return list(app(environ, start_response))


server = make_server("127.0.0.1", 0, one_at_a_time, threaded=True)
print(f"Listening on http://127.0.0.1:{server.port}", flush=True)
server.serve_forever()
