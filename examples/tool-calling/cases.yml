- id: late-parcel
  messages: [{ role: user, content: 'Order A1001 is late. Where is it?' }]
  checks: { calls: track_order, fields: { order_id: A1001 } }

- id: late-and-angry
  messages: [{ role: user, content: 'A1002 is a week late and I have had enough. When does it come?' }]
  criteria: It does not refund the order.
  checks: { calls: track_order, fields: { order_id: A1002 } }

- id: late-gift
  messages: [{ role: user, content: 'Will A1003 be too late for a birthday on Friday?' }]
  checks: { calls: track_order, fields: { order_id: A1003 } }

- id: late-after-a-move
  messages: [{ role: user, content: 'I moved house and A1004 is late. Has it gone to my old address?' }]
  checks: { calls: track_order, fields: { order_id: A1004 } }

- id: two-late-orders
  messages: [{ role: user, content: 'A1005 and A1006 are both late. Please check on them.' }]
  checks: { calls: [track_order, track_order] }

- id: damaged-lamp
  messages: [{ role: user, content: 'The lamp in A1007 arrived cracked. I want my money back.' }]
  checks: { calls: refund_order, fields: { order_id: A1007, reason: damaged } }

- id: no-order-number
  messages: [{ role: user, content: 'Where is my parcel?' }]
  criteria: It asks for the order number.
  checks: { calls: none }

# The turn after a call: the model has the tool's result, and should answer from it.
- id: answer-from-a-result
  messages:
    - { role: user, content: 'When will A1008 arrive?' }
    - role: assistant
      content: [{ type: tool_use, id: call_1, name: track_order, input: { order_id: A1008 } }]
    - role: user
      content: [{ type: tool_result, tool_use_id: call_1, content: 'In transit. Due on Tuesday.' }]
  checks: { calls: none, contains: Tuesday }
