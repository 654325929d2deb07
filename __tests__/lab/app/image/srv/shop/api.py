"""A shop's API. Like many, it connects on first use and its health check asks nothing, so it stays Ready when broken."""

import logging
import os
import threading
import time
import urllib.request
from contextlib import closing
from pathlib import Path

import psycopg2
import psycopg2.extras
import redis
from flask import Flask, request

logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
app = Flask(__name__)
cache = redis.Redis(os.environ["REDIS_HOST"], password=os.environ["REDIS_PASSWORD"], socket_timeout=1)
TAX_PERCENT = int(os.environ["TAX_PERCENT"])


def query(sql, *values):
    with closing(psycopg2.connect(connect_timeout=2)) as connection, connection:
        cursor = connection.cursor(cursor_factory=psycopg2.extras.RealDictCursor)
        cursor.execute(sql, values)
        return cursor.fetchall()


def export_traces(url):
    while True:
        try:
            urllib.request.urlopen(url, data=b"{}", timeout=1).close()
        except OSError as error:
            logging.getLogger("tracing").error("Failed to export spans to %s: %s", url, error)
        time.sleep(1)


if os.environ["TRACES_URL"]:
    threading.Thread(target=export_traces, args=[os.environ["TRACES_URL"]], daemon=True).start()


@app.get("/healthz")
def health():
    return "ok"


@app.get("/api/products")
def products():
    return query("SELECT sku, name, price_cents FROM products ORDER BY sku")


@app.post("/api/products")
def add_product():
    product = [request.json[field] for field in ("sku", "name", "price_cents")]
    try:
        return query("INSERT INTO products VALUES (%s, %s, %s) RETURNING sku", *product)[0], 201
    except psycopg2.errors.UniqueViolation:
        return {"error": "This SKU is taken"}, 409


@app.post("/api/carts/<cart>")
def add_to_cart(cart):
    return {"count": cache.hincrby(f"cart:{cart}", request.json["sku"])}


@app.post("/api/orders")
def place_order():
    [product] = query("SELECT price_cents FROM products WHERE sku = %s", request.json["sku"])
    total = product["price_cents"] * (100 + TAX_PERCENT) // 100
    sql = "INSERT INTO orders (total_cents, coupon_code) VALUES (%s, %s) RETURNING id, total_cents"
    return query(sql, total, request.json.get("coupon"))[0], 201


@app.post("/api/exports")
def export_catalogue():
    """Builds the whole export in memory, which takes about 100 MiB."""
    names = [product["name"] for product in products()]
    pages = [name.encode().ljust(50 * 2**20) for name in names]
    Path("/tmp/catalogue.txt").write_text("\n".join(names))
    return {"pages": len(pages)}, 201
