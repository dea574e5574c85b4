dataset: cases.yml
prompt: prompt.md
model: claude-haiku-5-5
repeats: auto
checklist: true
max-regression: 0.5
