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
    strategy:
      fail-fast: false
      matrix:
        job: [all-tests, lint, sanitizers, more-holes, later-tools, study, install]
    # Debian 12 pins the versions of the formatter and the linters. The job `install` makes network namespaces.
    container:
      image: debian:12
      options: --init ${{ matrix.job == 'install' && '--privileged' || '' }}
    timeout-minutes: 60
    steps:
      - name: Install git, so that the checkout is a repository
        run: apt-get update -qq && apt-get install -y -qq --no-install-recommends git ca-certificates
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory '*'
      - uses: mamba-org/setup-micromamba@v2
        if: ${{ matrix.job == 'lint' || matrix.job == 'later-tools' }}
      - run: .ci/run ${{ matrix.job }}
      - name: Put the coverage table in the summary
        if: ${{ !cancelled() && hashFiles('build/coverage/result/summary.md') != '' }}
        run: cat build/coverage/result/summary.md >>"$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() && matrix.job == 'sanitizers' }}
        with:
          name: coverage
          path: build/coverage/result
      - uses: actions/upload-artifact@v7
        if: ${{ matrix.job == 'study' }}
        with:
          name: hand-in
          path: build/hand-in.zip
          if-no-files-found: error

  newcomer:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        image: ['debian:13', 'ubuntu:24.04']
    container:
      image: ${{ matrix.image }}
      options: --init
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - run: tools/test-newcomer
