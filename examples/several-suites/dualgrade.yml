# Four features of a shop. Each prompt includes prompts/house-rules.md.
# A key beside "suites" is every suite's default.
repeats: auto
max-regression: 0.5

suites:
  routing:
    prompt: prompts/routing.md
    dataset: evals/routing.csv
    extract: team
    judge-model: none
  replies:
    prompt: prompts/replies.md
    dataset: evals/replies.csv
  orders:
    prompt: prompts/orders.md
    dataset: evals/orders.csv
    format: json
  search:
    prompt: prompts/search.md
    dataset: evals/search.csv
    format: sql
    dialect: sqlite
