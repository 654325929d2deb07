"""This fails on a shop that works: it forgets the tax."""


def test_order_costs_the_list_price(shop):
    _, order = shop("/api/orders", {"sku": "tea"})
    assert order["total_cents"] == 450
