name: Goldgate
description: Runs an AI agent's golden cases on a pull request, compares them with base, and fails when it got worse.
branding:
  icon: shield
  color: yellow

# The defaults of the rules live in the config, so an input that is left out overrides nothing.
inputs:
  config:
    description: The config's path in the workspace. By default, goldgate.yml, goldgate.yaml or goldgate.json.
  github-token:
    description: Posts the comment and the check run, and fetches base when the checkout kept no credentials.
    default: ${{ github.token }}
  preset:
    description: high-stakes, normal or experimental.
  overall-threshold:
    description: The drop in the overall pass rate that trips the gate, such as 5%.
  criterion-threshold:
    description: The drop in any one criterion's pass rate that trips the gate, such as 10%.
  criterion-thresholds:
    description: 'Thresholds for named criteria, one "name: share" on each line.'
  block-on-regression:
    description: true or false. With false, a rule that trips gives WARN and the step passes.
  baseline:
    description: A run file to compare with, in place of the base commit's run.
  history-branch:
    description: 'A branch that also keeps the history, with its trend as a page and a badge. It needs "contents: write".'
  comment:
    description: always, on-change (no new comment while there is nothing to tell) or never.
    default: always
  link-report:
    description: true if the workflow uploads report-file as an artifact. The file then gets a unique name, and the comment links to it.
    default: "false"
  mode:
    description: live, incremental, replay or replay-or-live.
  trials:
    description: How many times each case is run.
  shard:
    description: I/N runs one of N parts of the suite and writes its run file, which a later job takes as results.
  results:
    description: The run files of all shards, as paths or globs, one on each line. They are joined, and get one verdict.
  publish:
    description: Under workflow_run, a verdict file to post as the comment on its pull request.

outputs:
  verdict:
    description: SHIP, WARN, BLOCK or ERROR. Empty when a shard has run, since the joining job decides.
  pass-rate:
    description: Head's overall pass rate, from 0 to 1. Empty when there is none.
  base-pass-rate:
    description: Base's overall pass rate, from 0 to 1. Empty when nothing was compared.
  regressions:
    description: The number of cases that regressed.
  run-file:
    description: The path of head's run, as JSON. Empty when nothing was run.
  verdict-file:
    description: The path of the verdict, as JSON.
  report-file:
    description: The path of the HTML report.

runs:
  using: node24
  main: dist/action.js
