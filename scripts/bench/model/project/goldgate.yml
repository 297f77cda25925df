agent:
  module: ./agent.js
capture: true
# The server has one slot, and may share its core.
concurrency: 1
timeout_ms: 300000
gate:
  max_regressions: 0
  drift_threshold: 10%
