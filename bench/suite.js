// A suite of any size whose outputs all differ, so that no call or parse is shared. One in ten is broken.
export const MIXED = ['python', 'json', 'regex']

const OUTPUTS = {
  python: (n) => `import re

def parse_record_${n}(line: str) -> dict:
    """Split a log line into its named fields."""
    match = re.fullmatch(r"(\\w+) (\\d+) (.*)", line.strip())
    if match is None:
        raise ValueError(f"not a record: {line!r}")
    level, code, message = match.groups()
    return {"level": level.lower(), "code": int(code) + ${n}, "message": message}`,
  json: (n) =>
    JSON.stringify(
      { id: n, actions: ['read', 'list'], resource: `bucket-${n}/*`, limits: { perMinute: 60, burst: 10 } },
      null,
      2,
    ),
  regex: (n) => `^record-${n}-(?P<year>\\d{4})-(0[1-9]|1[0-2])(?:\\.[a-z]{2,4})?$`,
}

export const SCRIPT = {
  model(prompt) {
    const [, format, n] = /^Write the (\w+).*?(\d+)/s.exec(prompt)
    return OUTPUTS[format](n) + (n % 10 === 0 ? ' (' : '')
  },
  judge: ({ task }) => ({
    score: 10 - (Number(/\d+/.exec(task)) % 4),
    strengths: ['Handles the ordinary input.', 'Names its parts clearly.'],
    weaknesses: ['Does not say what happens to an empty line.'],
    justification: 'It meets each criterion on ordinary input, and leaves one edge case open.',
  }),
}

export const suiteOfSize = (size, formats) => ({
  'dualgrade.yml': 'dataset: cases.json\nprompt: prompt.md',
  'prompt.md': 'Write the {{format}} for this task, and nothing else:\n{{task}}',
  'cases.json': Array.from({ length: size }, (_, n) => ({
    task: `Handle record type ${n} of the access log, keeping its level, code and message.`,
    format: formats[n % formats.length],
    solution_criteria: 'Rejects a line that is not a record, and keeps the message as it is.',
  })),
})
