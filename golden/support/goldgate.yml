name: support
agent:
  command: python3 agent.py
cases: cases.yml
defaults:
  tool_match: exact
  criteria:
    sign_off: { must_mention: ["[Lamphouse Support]"] }
