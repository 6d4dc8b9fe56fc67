# Copy this to .github/workflows/grade.yml in your repository. Each push is then marked.
# Set the repository variable BAYES_GRADER_PACKAGE (Settings, Secrets and variables, Actions) to the git URL or
# tarball that your instructor gives.
name: Grade

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # For R, use r-lib/actions/setup-r@v2 in place of these two steps.
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install numpy scipy pandas matplotlib
      - name: Install the grader
        env:
          PACKAGE: ${{ vars.BAYES_GRADER_PACKAGE }}
        run: npm install --prefix "$RUNNER_TEMP/grader" "${PACKAGE:?Set the repository variable BAYES_GRADER_PACKAGE.}"
      # Put sheet-2, say, before the dot to mark one sheet, and to count its missing exercises too.
      - name: Mark the work
        run: |
          "$RUNNER_TEMP/grader/node_modules/.bin/grade" . --html "$RUNNER_TEMP/feedback.html"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: feedback
          path: ${{ runner.temp }}/feedback.html
          if-no-files-found: ignore
