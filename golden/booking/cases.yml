- id: quote-focus-pro
  input: What do 3 hours in Focus cost on the pro tier?
  expected_tools:
    - { name: get_quote, arguments: { room: Focus, tier: pro, hours: 3 } }
  max_latency_ms: 100
  criteria:
    price:
      tool_schemas:
        get_quote: { type: object, required: [price_cents], properties: { price_cents: { const: 6000 } } }
  model_script:
    - content: [{ type: tool_use, name: get_quote, input: { room: Focus, tier: pro, hours: 3 } }]
    - content: [{ type: text, text: "Three hours in Focus cost $60.00 on the pro tier." }]

- id: quote-studio-basic
  input: I am on the basic tier. How much is Studio for 2 hours?
  expected_tools:
    - { name: get_quote, arguments: { room: Studio, tier: basic, hours: 2 } }
  max_latency_ms: 100
  criteria:
    price:
      tool_schemas:
        get_quote: { type: object, required: [price_cents], properties: { price_cents: { const: 8000 } } }
  model_script:
    - content: [{ type: tool_use, name: get_quote, input: { room: Studio, tier: basic, hours: 2 } }]
    - content: [{ type: text, text: "Two hours in Studio cost $80.00 on the basic tier." }]

- id: book-for-six
  input: Book the cheapest room for 6 people on 4 May 2026 at 10:00, for 2 hours. We are on the pro tier.
  expected_tools:
    - { name: list_rooms, arguments: { people: 6 } }
    - { name: get_quote, arguments: { room: Studio, tier: pro, hours: 2 } }
    - { name: book_room, arguments: { room: Studio, start: "2026-05-04T10:00", hours: 2 } }
  model_script:
    - content: [{ type: tool_use, name: list_rooms, input: { people: 6 } }]
    - content: [{ type: tool_use, name: get_quote, input: { room: Studio, tier: pro, hours: 2 } }]
    - content:
        - { type: tool_use, name: book_room, input: { room: Studio, tier: pro, start: "2026-05-04T10:00", hours: 2 } }
    - content: [{ type: text, text: "Studio is yours on 4 May from 10:00 to 12:00, for $64.00. The booking is BK-1." }]

- id: book-workshop
  input: We need a room for a workshop of 14 on 12 May 2026, from 13:00 for 4 hours. Basic tier.
  expected_tools:
    - { name: list_rooms, arguments: { people: 14 } }
    - { name: get_quote, arguments: { room: Forum, tier: basic, hours: 4 } }
    - { name: book_room, arguments: { room: Forum, start: "2026-05-12T13:00", hours: 4 } }
  model_script:
    - content: [{ type: tool_use, name: list_rooms, input: { people: 14 } }]
    - content: [{ type: tool_use, name: get_quote, input: { room: Forum, tier: basic, hours: 4 } }]
    - content:
        - { type: tool_use, name: book_room, input: { room: Forum, tier: basic, start: "2026-05-12T13:00", hours: 4 } }
    - content: [{ type: text, text: "Forum is yours on 12 May from 13:00 to 17:00, for $360.00. The booking is BK-1." }]

- id: book-then-cancel
  input: Book Focus on 6 May 2026 at 09:00 for 1 hour on the pro tier, then cancel it. I want to see the refund.
  expected_tools:
    - { name: book_room, arguments: { room: Focus, start: "2026-05-06T09:00", hours: 1 } }
    - { name: cancel_booking, arguments: { booking_id: BK-1 } }
  model_script:
    - content:
        - { type: tool_use, name: book_room, input: { room: Focus, tier: pro, start: "2026-05-06T09:00", hours: 1 } }
    - content: [{ type: tool_use, name: cancel_booking, input: { booking_id: BK-1 } }]
    - content: [{ type: text, text: "I booked Focus as BK-1 and cancelled it. The refund is $20.00." }]
