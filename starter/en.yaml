# Where a new site has other words than the sample. The entries of a list count from 0.
pages/home.yaml:
  meta.title: Cybersecurity in Denmark
  meta.description: '{tagline}'
  hero.eyebrow: Cybersecurity · Denmark
  hero.lead: '{tagline}'
  hero.terminal.title: Security check
  hero.terminal.command: check --all
  hero.terminal.output.0.text: a weak password found
  hero.terminal.output.1.text: a backup never tested
  hero.terminal.output.2.text: 2 things to fix first
  hero.terminal.output.3.text: your team has a plan
  programmes.eyebrow: Build your defences
  programmes.title: Keep attackers out
  clients: { title: Some of our clients, items: [] }
  expertise.title: How we work
  reasons.title: What you can hold us to
pages/services.yaml:
  hero.lead: Each service answers one question about your security. Tell us the question, and we will name the service.
pages/contact.yaml:
  faq.items.0.answer: Call {hotline}, and we respond in under {initialResponse}. {hotlineOtherwise}
pages/emergency.yaml:
  responseTimes.2.label: the hotline is staffed
pages/coming-soon.yaml:
  meta.description: A new website from {brand} is on its way.
  intro: '{tagline}'
