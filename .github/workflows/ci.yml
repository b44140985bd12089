name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    # Debian 12 pins the versions of the formatter and the linters.
    container:
      image: debian:12
      options: --init
    timeout-minutes: 150
    steps:
      - name: Install git, so that the checkout is a repository
        run: apt-get update -qq && apt-get install -y -qq --no-install-recommends git ca-certificates
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
      - name: Put the coverage table in the summary
        if: ${{ !cancelled() && hashFiles('build/coverage/result/summary.md') != '' }}
        run: cat build/coverage/result/summary.md >>"$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: coverage
          path: build/coverage/result
      - uses: actions/upload-artifact@v7
        with:
          name: hand-in
          path: build/hand-in.zip
          if-no-files-found: error
