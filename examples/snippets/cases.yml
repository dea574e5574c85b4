- id: parse-arn
  task: A function parse_arn(arn) that returns the service, region and resource of an AWS ARN as a dict.
  format: python
  tags: [aws]
  solution_criteria: A resource that itself has colons in it is kept whole.
  checks: { defines: parse_arn }
  expected: |
    def parse_arn(arn):
        _, _, service, region, _, resource = arn.split(":", 5)
        return {"service": service, "region": region, "resource": resource}

- id: backoff-delays
  task: A function backoff(attempts, cap) that lists delays in seconds, doubling from 1 and never over cap.
  format: python
  checks: { defines: backoff }
  expected: |
    def backoff(attempts, cap):
        return [min(2 ** attempt, cap) for attempt in range(attempts)]

- id: human-size
  task: A function human_size(size) that turns a byte count into text such as "1.5 KiB", up to TiB.
  format: python
  solution_criteria: Units step by 1024.
  checks: { defines: human_size }
  expected: |
    def human_size(size):
        for unit in ("B", "KiB", "MiB", "GiB"):
            if size < 1024:
                return f"{size:.1f} {unit}"
            size /= 1024
        return f"{size:.1f} TiB"

- id: error-rate
  task: A function error_rate(codes) that gives the share of HTTP status codes that are 500 or more.
  format: python
  tags: [logs]
  solution_criteria: An empty list gives 0.
  checks: { defines: error_rate }
  expected: |
    def error_rate(codes):
        return sum(code >= 500 for code in codes) / len(codes) if codes else 0

- id: read-only-bucket
  task: An IAM policy that allows reading objects in the S3 bucket "reports", and nothing else.
  format: json
  tags: [aws]
  required: true
  checks: { excludes: 's3:*' }
  expected: |
    {
      "Version": "2012-10-17",
      "Statement": [{ "Effect": "Allow", "Action": "s3:GetObject", "Resource": "arn:aws:s3:::reports/*" }]
    }

- id: log-rotation
  task: A Docker daemon.json that keeps three json-file logs of 10 MB each.
  format: json
  tags: [logs]
  checks:
    fields: { log-driver: json-file, log-opts: { max-size: 10m, max-file: '3' } }
  expected: |
    { "log-driver": "json-file", "log-opts": { "max-size": "10m", "max-file": "3" } }

- id: stopped-instances
  task: An EventBridge pattern for EC2 instances that have stopped.
  format: json
  tags: [aws]
  expected: |
    {
      "source": ["aws.ec2"],
      "detail-type": ["EC2 Instance State-change Notification"],
      "detail": { "state": ["stopped"] }
    }

- id: instance-id
  task: A pattern for a whole EC2 instance id, of 8 or 17 hex digits.
  format: regex
  tags: [aws]
  checks:
    matches: [i-1a2b3c4d, i-0123456789abcdef0]
    rejects: [i-0123456789, ami-1a2b3c4d]
  expected: ^i-(?:[0-9a-f]{8}|[0-9a-f]{17})$

- id: server-errors
  task: A pattern that finds a 5xx status after the quoted request in an access log line.
  format: regex
  tags: [logs]
  checks:
    matches: ['"GET / HTTP/1.1" 503 12']
    rejects: ['"GET / HTTP/1.1" 200 512']
  expected: '" 5\d\d\b'

- id: release-tag
  task: A pattern for a whole release tag such as v1.20.3.
  format: regex
  checks:
    matches: [v1.20.3]
    rejects: [v1.2, v1x2x3]
  expected: ^v\d+\.\d+\.\d+$
