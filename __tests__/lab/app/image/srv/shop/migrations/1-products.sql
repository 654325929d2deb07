CREATE TABLE IF NOT EXISTS products (sku text PRIMARY KEY, name text NOT NULL, price_cents integer NOT NULL);
INSERT INTO products VALUES ('tea', 'Green tea', 450), ('mug', 'Blue mug', 1200) ON CONFLICT DO NOTHING;
CREATE TABLE IF NOT EXISTS orders (id serial PRIMARY KEY, total_cents integer NOT NULL);
