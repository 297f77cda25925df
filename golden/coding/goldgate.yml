name: coding
agent:
  module: ./agent.mjs
cases: cases.yml

# The agent returns its answer and state. Its tool calls, turns and tokens are read from its model traffic.
capture: true

# The price is made up, like the model.
prices:
  scripted: { input: 3, output: 15 }

defaults:
  max_cost_usd: 0.05
  no_errors: true
