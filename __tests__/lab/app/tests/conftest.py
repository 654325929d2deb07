import json
import os
import urllib.error
import urllib.request

import pytest


@pytest.fixture
def shop():
    """Calls the shop at SHOP_URL, and returns the status and the body. With `body`, the call is a POST."""

    def call(path, body=None):
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(os.environ["SHOP_URL"] + path, data, {"Content-Type": "application/json"})
        try:
            response = urllib.request.urlopen(request, timeout=float(os.environ.get("SHOP_TIMEOUT", 10)))
        except urllib.error.HTTPError as error:
            response = error
        is_json = response.headers.get_content_type() == "application/json"
        return response.status, json.load(response) if is_json else response.read().decode()

    return call
