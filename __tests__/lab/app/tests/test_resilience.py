"""These break the shop on purpose, and pass."""

import subprocess
import time


def run(command):
    return subprocess.run(command.split(), check=True, stdout=subprocess.PIPE, text=True).stdout


def wait_until(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.5)


def test_keeps_serving_during_a_bad_upgrade(shop):
    run("helm upgrade shop chart --reuse-values --set web.image=shop/web:broken")
    wait_until(lambda: "ImagePull" in run("kubectl get pods"))
    assert shop("/")[0] == 200
    run("helm rollback shop")
    wait_until(lambda: "ImagePull" not in run("kubectl get pods"))


def test_recovers_from_a_cache_outage(shop):
    def add_to_cart():
        return shop("/api/carts/bob", {"sku": "mug"})[0]

    run("kubectl scale deployment/shop-cache --replicas=0")
    wait_until(lambda: add_to_cart() == 500)
    run("kubectl scale deployment/shop-cache --replicas=1")
    wait_until(lambda: add_to_cart() == 200)
