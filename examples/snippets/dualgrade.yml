dataset: cases.yml
prompt: prompt.md
model: claude-haiku-5-5
