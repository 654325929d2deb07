apiVersion: v2
name: shop
description: nginx in front of a Flask API, with PostgreSQL and Redis
version: 1.4.0
