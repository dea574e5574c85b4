# The whole program, retrieval included.
command: node evals/answer.js
dataset: evals/cases.yml
repeats: auto
checklist: true
max-regression: 0.5
