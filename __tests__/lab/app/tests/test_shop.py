"""These pass on a chart with its default values."""


def test_serves_the_home_page(shop):
    assert shop("/") == (200, "Welcome to the shop")


def test_lists_products(shop):
    status, products = shop("/api/products")
    assert status == 200
    assert [product["sku"] for product in products] == ["mug", "tea"]


def test_refuses_a_duplicate_product(shop):
    status, _ = shop("/api/products", {"sku": "tea", "name": "Black tea", "price_cents": 400})
    assert status == 409


def test_cart_counts_its_items(shop):
    status, before = shop("/api/carts/alice", {"sku": "tea"})
    assert status == 200
    assert shop("/api/carts/alice", {"sku": "tea"}) == (200, {"count": before["count"] + 1})


def test_order_includes_tax(shop):
    status, order = shop("/api/orders", {"sku": "mug"})
    assert status == 201
    assert order["total_cents"] == 1440


def test_exports_the_catalogue(shop):
    assert shop("/api/exports", {}) == (201, {"pages": 2})
