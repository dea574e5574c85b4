# The whole program, retrieval included.
command: node evals/answer.js
dataset: evals/cases.yml
