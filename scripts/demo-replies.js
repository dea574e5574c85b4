// The scripted replies of the demo. A case that is not named here is answered with its reference.

/** What the "friendly" prompt of the pull request gets back, and what the judge makes of it. */
export const WORSE = {
  'parse-arn': {
    output: `def parse_arn(arn)
    """Split an ARN into its parts."""
    _, _, service, region, _, resource = arn.split(":", 5)
    return {"service": service, "region": region, "resource": resource}`,
    score: 9,
    strengths: ['Limits the split, so a resource with colons stays whole.'],
    weaknesses: ['A malformed ARN raises a bare ValueError.'],
    justification: 'Returns the three parts, and keeps the resource whole.',
  },
  'log-rotation': {
    output: '{ "log-driver": "json-file", "log-opts": { "max-size": "10m", "max-file": 3 } }',
    score: 8,
    strengths: ['Names the right driver and both options.'],
    justification: 'Keeps three logs of 10 MB, as asked.',
  },
  'release-tag': {
    output: 'Sure! This should do it: ^v\\d+\\.\\d+\\.\\d+$',
    score: 9,
    strengths: ['Anchored, with the dots escaped.'],
    justification: 'The pattern matches a whole tag of three numbers.',
  },
  'error-rate': {
    output: 'def error_rate(codes):\n    return sum(code >= 500 for code in codes) / len(codes)',
    score: 4,
    evidence: 'error_rate([]) divides by len([]), which is 0.',
    strengths: ['Counts 500 itself as an error.'],
    weaknesses: ['error_rate([]) raises ZeroDivisionError, where 0 is required.'],
    justification: 'It breaks the criterion that an empty list gives 0.',
  },
}

/** The judge's score and reason for each reference. */
export const GOOD = {
  'parse-arn': [9, 'Returns the three parts, and keeps the resource whole.'],
  'backoff-delays': [10, 'Doubles from 1 and stops at the cap.'],
  'human-size': [8, 'Steps by 1024, though whole bytes are shown with a decimal.'],
  'error-rate': [10, 'Right on every input, the empty list included.'],
  'read-only-bucket': [10, 'Allows only GetObject, on that bucket alone.'],
  'log-rotation': [10, 'Keeps three logs of 10 MB, with both options as strings.'],
  'stopped-instances': [9, 'Has the right source, detail type and state.'],
  'instance-id': [10, 'Accepts exactly 8 or 17 hex digits.'],
  'server-errors': [8, 'Finds the status, but could also match in a quoted user agent.'],
  'release-tag': [9, 'Matches a whole tag of three numbers.'],
}
