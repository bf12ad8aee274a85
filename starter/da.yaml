# Where a new site has other words than the sample. The entries of a list count from 0.
pages/home.yaml:
  meta.title: Cybersikkerhed i Danmark
  meta.description: '{tagline}'
  hero.eyebrow: Cybersikkerhed · Danmark
  hero.lead: '{tagline}'
  hero.terminal.title: Sikkerhedstjek
  hero.terminal.command: check --all
  hero.terminal.output.0.text: svag adgangskode fundet
  hero.terminal.output.1.text: backup aldrig afprøvet
  hero.terminal.output.2.text: 2 ting skal rettes først
  hero.terminal.output.3.text: I har fået en plan
  programmes.eyebrow: Byg jeres forsvar op
  programmes.title: Hold angriberne ude
  clients: { title: Nogle af vores kunder, items: [] }
  expertise.title: Sådan arbejder vi
  reasons.title: Det kan I holde os op på
pages/services.yaml:
  hero.lead: Hver ydelse besvarer ét spørgsmål om jeres sikkerhed. Stil os spørgsmålet, så peger vi på den rette ydelse.
pages/contact.yaml:
  faq.items.0.answer: Ring på {hotline}, så reagerer vi på under {initialResponse}. {hotlineOtherwise}
pages/emergency.yaml:
  responseTimes.2.label: er akuttelefonen bemandet
pages/coming-soon.yaml:
  meta.description: En ny hjemmeside fra {brand} er på vej.
  intro: '{tagline}'
