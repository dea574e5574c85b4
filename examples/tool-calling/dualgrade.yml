dataset: cases.yml
system: system.md
tools: tools.json
max-regression: 0.5
repeats: auto
checklist: true
