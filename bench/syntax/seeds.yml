# Valid texts, which corpus.js damages. Each key is a format, as a case would name it.
python:
  - |
    def chunks(items, size=10):
        """Yield slices."""
        for start in range(0, len(items), size):
            yield items[start:start + size]
  - |
    class Counter(dict):
        def add(self, key, *, by=1):
            try:
                self[key] += by
            except KeyError as error:
                self[key] = by
            finally:
                print(f"{key!r:>10}", end="")
  - |
    async def fetch(session, urls: list[str]) -> dict:
        async with session as client:
            return {url: await client.get(url, timeout=5) for url in urls if url}
  - |
    match command.split():
        case ["go", direction] if direction in EXITS:
            move(direction, speed=lambda x: x ** 2)
        case _:
            raise ValueError("unknown") from None
  - |
    from os import path as p, sep
    while (line := read()) is not None:
        if line.startswith("#"):
            continue
        elif not line:
            break
        first, *rest = line.split(sep)
regex:
  - ^(?P<year>\d{4})-(?P<month>0[1-9]|1[0-2])$
  - (?i)\b[a-z0-9._%+-]+@[a-z0-9.-]+\.[a-z]{2,}\b
  - (?<!\w)(["'])(?:\\.|(?!\1).)*?\1
  - \A(?:[0-9a-f]{2}:){5}[0-9a-f]{2}\Z
  - (?<=\$)\d++(?>\.\d\d)?(?#price)
  - (<)?(\w+)(?(1)>|$)
json:
  - '{"name": "caf\u00e9", "sizes": [1, -2.5e3, 0], "open": true, "owner": null}'
  - '[{"id": 10, "path": "C:\\temp"}, {"id": 0.5, "tags": {}}, []]'
toml:
  - |
    title = "Service"
    [server.limits]
    ports = [80, 443]
    started = 2026-01-02T03:04:05Z
    [[users]]
    role = { name = 'admin', level = 1_000 }
xml:
  - |
    <?xml version="1.0"?>
    <feed lang="en"><!-- latest -->
      <entry id='1'>Tea &amp; cake <br/><![CDATA[1 < 2]]></entry>
    </feed>
sqlite: &queries
  - SELECT country, count(*) AS total FROM customers WHERE name LIKE 'A%' GROUP BY country HAVING count(*) > 1 ORDER BY 2 DESC LIMIT 5
  - SELECT c.name FROM customers c LEFT JOIN orders o ON o.customer_id = c.id WHERE o.id IS NULL OR o.total BETWEEN 1 AND 9
  - WITH ranked AS (SELECT id, rank() OVER (PARTITION BY shop ORDER BY total) AS place FROM orders) SELECT id FROM ranked WHERE place IN (1, 2)
  - UPDATE orders SET total = CASE WHEN total < 0 THEN 0 ELSE total END WHERE id = 7
  - INSERT INTO customers (id, name) VALUES (1, 'Shop'), (2, NULL)
  - CREATE TABLE notes (id INTEGER PRIMARY KEY, body VARCHAR(80) NOT NULL DEFAULT '')
postgres: *queries
mysql:
  - SELECT country, count(*) AS total FROM customers WHERE name LIKE 'A%' GROUP BY country HAVING count(*) > 1 ORDER BY 2 DESC LIMIT 5
  - SELECT c.name FROM customers c LEFT JOIN orders o ON o.customer_id = c.id WHERE o.id IS NULL OR o.total BETWEEN 1 AND 9
  - WITH ranked AS (SELECT id, rank() OVER (PARTITION BY shop ORDER BY total) AS place FROM orders) SELECT id FROM ranked WHERE place IN (1, 2)
  - WITH RECURSIVE days (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM days WHERE n < 7) SELECT n FROM days
  - SELECT sum(DISTINCT total), avg(total) OVER (ORDER BY day ROWS BETWEEN 6 PRECEDING AND CURRENT ROW) FROM sales
  - SELECT lag(total, 1, 0) OVER w, ntile(4) OVER w FROM sales WINDOW w AS (PARTITION BY shop ORDER BY day)
  - SELECT date_format(day, '%Y-%m') AS month, round(sum(total), 2) FROM sales WHERE day >= curdate() - INTERVAL 1 YEAR GROUP BY month WITH ROLLUP
  - SELECT timestampdiff(DAY, paid, now()), extract(YEAR FROM paid), date_add(paid, INTERVAL 2 WEEK) FROM orders
  - SELECT cast(total AS DECIMAL(10, 2)), cast(id AS UNSIGNED), convert(name USING utf8mb4) FROM `order items`
  - SELECT group_concat(DISTINCT name ORDER BY name SEPARATOR ', '), if(a <=> b, 1, 0), ifnull(c, 0) FROM t
  - SELECT trim(LEADING '0' FROM code), substring(name FROM 2 FOR 3), left(name, 1), id DIV 2 FROM t WHERE name REGEXP '^a'
  - SELECT doc->>'$.name', json_extract(doc, '$.age') FROM people WHERE 3 MEMBER OF (doc->'$.tags')
  - SELECT j.n FROM t, JSON_TABLE(t.doc, '$[*]' COLUMNS (n INT PATH '$.n')) AS j
  - SELECT s.n FROM (SELECT count(*) AS n FROM sales GROUP BY shop) AS s WHERE s.n > ALL (SELECT 1) LIMIT 10 OFFSET 20
  - SELECT a.id FROM a USE INDEX (by_name) JOIN b USING (id) WHERE NOT EXISTS (SELECT 1 FROM c WHERE c.id = a.id) FOR UPDATE SKIP LOCKED
  - SELECT u.id, o.total FROM users u, LATERAL (SELECT total FROM orders WHERE user_id = u.id LIMIT 1) o
  - (SELECT id FROM a) UNION (SELECT id FROM b) ORDER BY id
  - SELECT id FROM a INTERSECT SELECT id FROM b EXCEPT SELECT id FROM c
  - SELECT title FROM posts WHERE MATCH (title, body) AGAINST ('tea' IN BOOLEAN MODE)
  - SELECT @place := @place + 1, status, value, date FROM scores CROSS JOIN (SELECT @place := 0) AS init
  - UPDATE orders SET total = CASE WHEN total < 0 THEN 0 ELSE total END WHERE id = 7
  - UPDATE orders o JOIN customers c ON c.id = o.customer_id SET o.country = c.country
  - DELETE a FROM users a INNER JOIN users b ON a.email = b.email AND a.id > b.id
  - INSERT INTO customers (id, name) VALUES (1, 'Shop'), (2, NULL)
  - INSERT INTO stock (id, n) VALUES (1, 5) AS new ON DUPLICATE KEY UPDATE n = stock.n + new.n
  - INSERT IGNORE INTO archive SELECT * FROM orders WHERE year(paid) < 2020
  - CREATE TABLE notes (id INTEGER PRIMARY KEY, body VARCHAR(80) NOT NULL DEFAULT '')
  - CREATE TABLE IF NOT EXISTS items (id BIGINT UNSIGNED AUTO_INCREMENT, size ENUM('s', 'm'), changed TIMESTAMP DEFAULT CURRENT_TIMESTAMP ON UPDATE CURRENT_TIMESTAMP, PRIMARY KEY (id)) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4
  - CREATE TABLE parts (n INT CHECK (n > 0), twice INT GENERATED ALWAYS AS (n * 2) STORED, FOREIGN KEY (n) REFERENCES items (id) ON DELETE CASCADE)
  - ALTER TABLE items ADD COLUMN note TEXT AFTER id, MODIFY size CHAR(1), DROP INDEX by_size
  - CREATE UNIQUE INDEX by_email ON users (email(20), id DESC)
  - CREATE OR REPLACE VIEW big AS SELECT id FROM orders WHERE total > 100
  - CREATE TRIGGER stamp BEFORE INSERT ON orders FOR EACH ROW SET NEW.paid = now()
  - CREATE PROCEDURE bump(IN wanted INT) BEGIN DECLARE n INT DEFAULT 0; IF wanted > n THEN UPDATE t SET a = wanted; END IF; END
  - GRANT SELECT, INSERT ON shop.* TO 'app'@'localhost'
  - SHOW COLUMNS FROM orders LIKE 'c%'
javascript:
  - |
    export async function load(url, { retries = 3 } = {}) {
      for (let attempt = 0; attempt < retries; attempt++) {
        try { return (await fetch(`${url}?n=${attempt}`))?.json() } catch { continue }
      }
    }
  - |
    class Queue extends Array {
      #limit = 10
      static of(...items) { return new Queue(items.filter((item) => /^\w+$/u.test(item))) }
      get isFull() { return this.length >= this.#limit }
    }
typescript:
  - |
    interface Page<T> { items: readonly T[]; next?: string }
    export function first<T extends object>(page: Page<T>): T | undefined {
      return page.items[0] as T
    }
  - |
    type Flags<T> = { [K in keyof T]: T[K] extends string ? true : false }
    enum Level { Low = 1, High }
    const levels: Map<string, Level> = new Map([['a', Level.Low]])
bash:
  - |
    for file in "$dir"/*.log; do
      if [[ -s $file && $(wc -l < "$file") -gt 10 ]]; then
        gzip "$file" || echo "failed: ${file##*/}" >&2
      fi
    done
  - |
    usage() { echo "start|stop"; }
    case "${1:-}" in
      start) count=$((count + 1)) ;;
      *) usage | tee help.txt ;;
    esac
    while read -r line; do names+=("$line"); done < list.txt
