- id: slug
  task: slug(title) gives the title's runs of ASCII letters and digits in lower case, joined by hyphens.
  tests: |
    assert slug("Hello, World!") == "hello-world"
    assert slug("  2 for 1 ") == "2-for-1"
    assert slug("?") == ""
  expected: |
    import re

    def slug(title):
        return "-".join(re.findall(r"[A-Za-z0-9]+", title)).lower()

- id: chunks
  task: chunks(items, size) splits a list into a list of lists of that size. The last may be shorter.
  tests: |
    assert chunks([1, 2, 3, 4, 5], 2) == [[1, 2], [3, 4], [5]]
    assert chunks([], 3) == []
  expected: |
    def chunks(items, size):
        return [items[start:start + size] for start in range(0, len(items), size)]

- id: split-bill
  task: split_bill(cents, people) lists whole shares that add up to cents and differ by at most 1, largest first.
  tests: |
    assert split_bill(100, 3) == [34, 33, 33]
    assert split_bill(2, 4) == [1, 1, 0, 0]
  expected: |
    def split_bill(cents, people):
        share, rest = divmod(cents, people)
        return [share + (index < rest) for index in range(people)]
