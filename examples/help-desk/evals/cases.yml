- id: return-window
  question: How long do I have to return a bicycle?
  criteria: Says 30 days, and that it must be unused.
  checks: { contains: '30' }

- id: helmet
  question: Can helmets be sent back?
  criteria: Says that helmets cannot be returned.

- id: free-delivery
  question: Is delivery free for a $60 order?
  criteria: Says no, and that delivery is free over $80.

- id: frame
  question: My frame cracked after three years. Is it under warranty?
  criteria: Says yes, as the frame is covered for 5 years.

- id: second-service
  question: What does my second service cost?
  criteria: Says $45.
  checks: { contains: '45' }

- id: not-covered
  question: Do you rent out tandems?
  criteria: Says that it does not know, and invents no offer.
