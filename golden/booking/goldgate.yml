name: booking
agent:
  module: ./agent.mjs
cases: cases.yml

# The agent returns only its answer. Its tool calls, results and tokens are read from its model traffic.
capture: true
tool_error_pattern: "^Error"

# The tools run in memory, so their latency is modelled. The price is made up, like the model.
tool_latency_ms: { list_rooms: 40, get_quote: 25, book_room: 120, cancel_booking: 90 }
prices:
  scripted: { input: 3, output: 15 }

defaults:
  tool_match: exact
  tool_schemas:
    list_rooms: schemas/list_rooms.json
    get_quote: schemas/get_quote.json
    book_room: schemas/book_room.json
    cancel_booking: schemas/cancel_booking.json
  max_cost_usd: 0.05
  max_latency_ms: 250
