dataset: cases.yml
prompt: prompt.md
system: system.md
repeats: 2
criteria: No filler.
vars: {audience: engineers}
