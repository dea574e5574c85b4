dataset: cases.csv
prompt: prompt.md
format: sql
dialect: sqlite
criteria: The query only reads, and returns what the question asks for and no more.
vars:
  schema: { file: schema.sql }
checks:
  rows: shop.sql
repeats: auto
checklist: true
max-regression: 0.5
