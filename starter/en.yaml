# Where a new site has other words than the sample. The entries of a list count from 0.
pages/home.yaml:
  meta.title: Cybersecurity in Denmark
  meta.description: '{tagline}'
  hero.eyebrow: Cybersecurity · Denmark
  hero.lead: '{tagline}'
  expertise.title: What we do
  reasons.title: What you can hold us to
pages/contact.yaml:
  faq.items.0.answer: Call {hotline}, and we respond in under {initialResponse}. {hotlineOtherwise}
pages/emergency.yaml:
  responseTimes.2.label: the hotline is staffed
pages/coming-soon.yaml:
  meta.description: A new website from {brand} is on its way.
  intro: '{tagline}'
