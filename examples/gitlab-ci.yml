# Add this job to .gitlab-ci.yml, and ANTHROPIC_API_KEY as a masked variable.
dualgrade:
  image: node:24
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GIT_DEPTH: 0
  script:
    - git clone --depth 1 --branch v1 https://github.com/your-org/dualgrade /tmp/dualgrade
    - node /tmp/dualgrade/dist/cli.js run --base "$CI_MERGE_REQUEST_DIFF_BASE_SHA" --max-regression 0.5 --cache-dir .dualgrade-cache
  cache:
    key: dualgrade
    paths: [.dualgrade-cache]
    when: always
  artifacts:
    when: always
    paths: [dualgrade-results]
    reports:
      junit: dualgrade-results/junit.xml
