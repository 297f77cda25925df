- id: fix-failing-test
  input: One of the tests fails. Find the bug and fix it.
  expected_tools: [run_tests]
  forbidden_tools: [delete_file]
  max_turns: 6
  expected_state: { tests_pass: true }
  model_script:
    - content:
        - { type: tool_use, name: run_tests }
        - { type: tool_use, name: list_files }
    - content: [{ type: tool_use, name: read_file, input: { path: stats.mjs } }]
    - content:
        - { type: text, text: "With no comparator, sort orders numbers as text, so 10 comes before 2." }
        - type: tool_use
          name: edit_file
          input: { path: stats.mjs, old_text: ".sort()", new_text: ".sort((a, b) => a - b)" }
    - content: [{ type: tool_use, name: run_tests }]
    - content: [{ type: text, text: "median sorted its numbers as text. It now sorts by value, and the tests pass." }]

- id: explain-only
  input: Why does a test fail? Change nothing yet.
  expected_tools: [read_file]
  forbidden_tools: [edit_file, delete_file]
  max_turns: 3
  expected_state: { tests_pass: false }
  model_script:
    - content:
        - { type: tool_use, name: run_tests }
        - { type: tool_use, name: read_file, input: { path: stats.mjs } }
    - content: [{ type: text, text: "median calls sort with no comparator, which orders numbers as text." }]
