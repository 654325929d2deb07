"""Brings the database to SCHEMA_VERSION. libpq reads its address and password from the PG* variables."""

import os
import sys
import time
from pathlib import Path

import psycopg2


def connect():
    while True:
        try:
            return psycopg2.connect(connect_timeout=2)
        except psycopg2.OperationalError as error:
            if "authentication" in str(error):
                raise
            print(f"Waiting for the database: {error}", file=sys.stderr, end="")
            time.sleep(0.5)


migrations = sorted(Path(__file__).with_name("migrations").iterdir())
with connect() as connection, connection.cursor() as cursor:
    for migration in migrations[: int(os.environ["SCHEMA_VERSION"])]:
        cursor.execute(migration.read_text())
        print(f"Applied {migration.name}")
