# Where a new site has other words than the sample. The entries of a list count from 0.
pages/home.yaml:
  meta.title: Cybersikkerhed i Danmark
  meta.description: '{tagline}'
  hero.eyebrow: Cybersikkerhed · Danmark
  hero.lead: '{tagline}'
  expertise.title: Det hjælper vi med
  reasons.title: Det kan I holde os op på
pages/contact.yaml:
  faq.items.0.answer: Ring på {hotline}, så reagerer vi på under {initialResponse}. {hotlineOtherwise}
pages/emergency.yaml:
  responseTimes.2.label: er akuttelefonen bemandet
pages/coming-soon.yaml:
  meta.description: En ny hjemmeside fra {brand} er på vej.
  intro: '{tagline}'
