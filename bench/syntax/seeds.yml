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
mysql: *queries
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
