ALTER TABLE orders ADD COLUMN IF NOT EXISTS coupon_code text;
