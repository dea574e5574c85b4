-- The tables of schema.sql, with rows on which a wrong filter, join or aggregate gives another result.
CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, country TEXT NOT NULL);
CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT NOT NULL, price_cents INTEGER NOT NULL);
CREATE TABLE orders (
  id INTEGER PRIMARY KEY,
  customer_id INTEGER NOT NULL REFERENCES customers,
  product_id INTEGER NOT NULL REFERENCES products,
  quantity INTEGER NOT NULL,
  placed_on TEXT NOT NULL, -- YYYY-MM-DD
  shipped_on TEXT -- NULL until it is shipped
);

INSERT INTO customers VALUES
  (1, 'Harbour Cafe', 'IE'),
  (2, 'North Library', 'NO'),
  (3, 'Old Mill School', 'IE'),
  (4, 'River Clinic', 'PT'),
  (5, 'Summit Hostel', 'NO'),
  (6, 'Town Bakery', 'IE');

INSERT INTO products VALUES
  (1, 'Notebook', 450),
  (2, 'Desk lamp', 3900),
  (3, 'Chair', 12900),
  (4, 'Kettle', 3900),
  (5, 'Stapler', 800);

INSERT INTO orders VALUES
  (1, 1, 4, 1, '2025-12-29', '2026-01-03'),
  (2, 2, 1, 20, '2026-01-08', '2026-01-09'),
  (3, 2, 3, 4, '2026-01-21', '2026-01-28'),
  (4, 3, 1, 35, '2026-02-02', '2026-02-04'),
  (5, 1, 2, 2, '2026-02-17', NULL),
  (6, 5, 4, 3, '2026-03-05', '2026-03-08'),
  (7, 3, 3, 1, '2026-03-30', NULL);
