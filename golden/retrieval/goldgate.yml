name: retrieval
agent:
  module: ./agent.mjs
cases: cases.yml

defaults:
  criteria:
    precision: { module: ./precision.mjs, threshold: 0.3 }

gate:
  score_threshold: 0.1
  tag_threshold: 20%
