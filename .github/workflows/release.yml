name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions:
  contents: read

concurrency: release

jobs:
  # Among other things, this fails when dist/ is not what the source builds.
  ci:
    uses: ./.github/workflows/ci.yml

  move-major-tag:
    needs: ci
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - name: Check that the tag is the version in dist/, and the newest of its major
        run: |
          test "$GITHUB_REF_NAME" = "v$(node dist/cli.js --version)"
          test "$GITHUB_REF_NAME" = "$(git tag --list --sort=version:refname "${GITHUB_REF_NAME%%.*}.*.*" | grep -v -e - | tail -n 1)"
      - name: Move the major tag
        run: git push --force origin "HEAD:refs/tags/${GITHUB_REF_NAME%%.*}"
