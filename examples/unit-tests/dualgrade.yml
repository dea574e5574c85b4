# Needs Linux with bubblewrap and /usr/bin/python3, and "allow-command: true" in the workflow.
# Ubuntu 24.04 and later also need an AppArmor profile that lets bwrap make user namespaces.
dataset: cases.yml
prompt: prompt.md
model: claude-haiku-5-5
format: python
command-timeout: 20
checks:
  command: python3 check.py
