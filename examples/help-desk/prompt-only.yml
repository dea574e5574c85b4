# The prompt alone, read from the source and given every article. No code is run.
name: prompt-only
prompt: app.js#askClaude
dataset: evals/cases.yml
vars:
  articles: { file: articles.md }
