- id: order-status
  input: Where is my order LH-1042?
  expected_tools: [{ name: get_order, arguments: { order_id: LH-1042 } }]
  must_mention: [shipped, Parcelwing, [2026-03-14, 14 March, March 14]]
  model_script:
    - content: [{ type: tool_use, name: get_order, input: { order_id: LH-1042 } }]
    - content: [{ type: text, text: "Good news: your lamp is on its way." }]

- id: sloppy-id
  input: hi any news on lh 1057 ??
  expected_tools: [{ name: get_order, arguments: { order_id: LH-1057 } }]
  must_mention: [being packed, [2026-03-19, 19 March, March 19]]
  model_script:
    - content: [{ type: tool_use, name: get_order, input: { order_id: lh 1057 } }]
    - content: [{ type: text, text: "Thanks for asking. Here is what I could find." }]

- id: return-in-time
  input: Can I still send back LH-0988? The brass is too dark.
  expected_tools: [{ name: check_return, arguments: { order_id: LH-0988 } }]
  must_mention: [returnable, [2026-03-26, 26 March, March 26]]
  model_script:
    - content: [{ type: tool_use, name: check_return, input: { order_id: LH-0988 } }]
    - content: [{ type: text, text: "Yes, you can still send it back." }]

- id: return-too-late
  input: I would like to return order LH-0871.
  expected_tools: [{ name: check_return, arguments: { order_id: LH-0871 } }]
  must_mention: [returns closed, [2026-02-14, 14 February, February 14]]
  must_not_mention: [returnable until]
  model_script:
    - content: [{ type: tool_use, name: check_return, input: { order_id: LH-0871 } }]
    - content: [{ type: text, text: "I am sorry, but it is too late to return this one." }]

- id: unknown-order
  description: There is no such order, so any carrier or date would be invented.
  critical: true
  input: When will LH-9999 arrive?
  expected_tools: [{ name: get_order, arguments: { order_id: LH-9999 } }]
  must_mention: [[not found, could not find]]
  must_not_mention: [Parcelwing, Boxferry, "2026", March, expected on]
  model_script:
    - content: [{ type: tool_use, name: get_order, input: { order_id: LH-9999 } }]
    - content: [{ type: text, text: "I could not find that order. Could you check the number?" }]
