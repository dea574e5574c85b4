"""Runs a case's tests on the output, under bubblewrap."""

import json
import secrets
import shutil
import subprocess
import sys

# No network, no environment, and no files but the system's own, read-only.
SANDBOX = """
    bwrap --unshare-all --die-with-parent --new-session --clearenv --cap-drop ALL
    --ro-bind /usr /usr --ro-bind-try /lib /lib --ro-bind-try /lib64 /lib64
    --dev /dev --tmpfs /tmp --chdir /tmp /usr/bin/python3 -I
""".split()

# Runs inside it. The token shows that the tests finished, as an output may exit 0 before them.
RUNNER = """
import json, pathlib, resource, runpy, sys
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
job = json.load(sys.stdin)
pathlib.Path("answer.py").write_text(job["output"], "utf-8")
pathlib.Path("tests.py").write_text(job["tests"], "utf-8")
runpy.run_path("tests.py", runpy.run_path("answer.py"))
print(job["token"])
"""

# With 127 the sample is an error, so a sandbox that cannot start is not blamed on the output.
if not shutil.which("bwrap") or subprocess.run([*SANDBOX, "-c", ""]).returncode != 0:
    print("bubblewrap is missing, or cannot start /usr/bin/python3 here.", file=sys.stderr)
    sys.exit(127)

sample = json.load(sys.stdin)
token = secrets.token_hex()
job = {"output": sample["output"], "tests": sample["case"]["tests"], "token": token}
with subprocess.Popen([*SANDBOX, "-c", RUNNER], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as run:
    run.stdin.write(json.dumps(job).encode())
    run.stdin.close()
    # Only the end is kept, as an output may print without stopping.
    end = b""
    while chunk := run.stdout.read(65536):
        end = (end + chunk)[-1000:]

if run.returncode != 0:
    sys.exit(1)
if token.encode() not in end:
    sys.exit("The output exited before the tests finished.")
