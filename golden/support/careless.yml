# The same suite on the careless agent. It is meant to fail.
name: support
agent:
  command: python3 careless.py
cases: cases.yml
defaults:
  tool_match: exact
  criteria:
    sign_off: { must_mention: ["[Lamphouse Support]"] }
