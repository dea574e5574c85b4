dataset: cases.yml
prompt: prompt.md
format: json
criteria: Every value comes from the message. What the message does not say is null.
vars:
  schema: { file: invoice.schema.json }
checks:
  schema: invoice.schema.json
repeats: auto
checklist: true
max-regression: 0.5
