dataset: cases.csv
prompt: prompt.md
# The application reads the label between the tags, and a label needs no judge.
extract: label
judge-model: none
repeats: auto
max-regression: 0.5
