name: Check solutions with kata
description: Judges every file in solutions/PROBLEM/, and measures which of its lines the tests run.
inputs:
  fail-under:
    description: The least percentage of each solution's lines that must run.
    default: '0'
  mutate:
    description: With true, also fail if a wrong edit of a solution passes the tests of level 1.
    default: 'false'
  directory:
    description: The folder that holds solutions/.
    default: .
runs:
  using: composite
  steps:
    - id: version
      shell: bash
      run: echo "key=$("$GITHUB_ACTION_PATH/steps" key)" >>"$GITHUB_OUTPUT"
    - uses: actions/cache@v5
      with:
        path: |
          ~/.cache/kata
          ~/.cache/kata-installed
        key: kata-${{ steps.version.outputs.key }}
    - shell: bash
      run: '"$GITHUB_ACTION_PATH/steps" install'
    - shell: bash
      working-directory: ${{ inputs.directory }}
      env:
        FAIL_UNDER: ${{ inputs.fail-under }}
        MUTATE: ${{ inputs.mutate }}
      run: '"$GITHUB_ACTION_PATH/steps" check'
