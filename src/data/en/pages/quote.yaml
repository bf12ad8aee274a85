# The scoping questions are in ../questions.yaml, and each service's file names those that it asks.
meta:
  title: Request a quote
  description: Answer a few scoping questions, and send us a request that we can put a price on.
  keywords: [cost, offer, proposal, pris, tilbud, how much, budget, rates]

hero:
  eyebrow: Quote
  title: Request a quote
  lead: Answer the questions that we would otherwise mail back to you, and get a price sooner. Only a service, your name and your email are required.

form:
  stepsLabel: Steps
  position: Step {number} of {count}
  steps:
    services:
      title: Services
      description: Tick each service that you want a price for.
    scope:
      title: Scope
      description: Rough figures will do, such as "ca. 50" or "10-20". Whatever you skip is sent as "Not sure".
    contact:
      title: Contact details
      description: Who should receive the quote?
    check:
      title: Check your answers
      description: We prepare the email, and you send it from your own mail app.
  fromLink: 'Picked by the link you followed: {services}'
  toQuestions: Go to the questions
  serviceRequired: Choose at least one service
  secrets: Leave out passwords, keys and other secrets. We will agree a safe channel for those later.
  notSure: Not sure
  notes: Anything else that we should know?
  chosen: To be quoted
  next: Continue
  back: Back
  change: Change
  submit: Open email draft
  mail:
    subject: 'Quote request: {services}'
    subjectForMany: 'Quote request: {count} services'
    notes: Notes
  opened:
    title: Email Client Opened
    message: Please send the email from your email client to complete your request.
