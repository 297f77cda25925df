- id: refund-window
  input: Is a refund possible after delivery?
  tags: [refunds]
  expected_sources: [refund-window]
  output_json: { answer: { $matches: 30 days }, source: refund-window }
  model_script:
    - content: [{ type: text, text: '{"answer": "Yes, within 30 days.", "source": "refund-window"}' }]

- id: refund-method
  input: Does a refund go back to my card?
  tags: [refunds]
  expected_sources: [refund-method]
  output_json: { source: refund-method }
  model_script:
    - content: [{ type: text, text: '{"answer": "Yes, within 5 days.", "source": "refund-method"}' }]

- id: shipping
  input: Tell me about standard shipping
  tags: [shipping]
  expected_sources: [shipping-time, shipping-cost]
  output_json: { source: { $one_of: [shipping-time, shipping-cost] } }
  model_script:
    - content: [{ type: text, text: '{"answer": "It is free, and takes 4 days.", "source": "shipping-cost"}' }]

- id: express
  input: How much is express shipping?
  tags: [shipping]
  expected_sources: [shipping-cost]
  output_json: { source: shipping-cost }
  model_script:
    - content: [{ type: text, text: '{"answer": "It costs $9.", "source": "shipping-cost"}' }]

- id: password
  input: Which page lets me reset my password?
  tags: [account]
  expected_sources: [password-reset]
  output_json: { answer: { $any: true }, source: password-reset }
  model_script:
    - content: [{ type: text, text: '{"answer": "The sign-in page.", "source": "password-reset"}' }]
