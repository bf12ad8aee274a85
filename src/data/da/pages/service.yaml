# Overskrifter og knapper på alle ydelsernes sider. Selve ydelserne ligger i ../services.
back: Se alle ydelser
overview: Overblik
features: Det er med i ydelsen
process: Sådan foregår det
benefits: Det får I ud af det
related: Relaterede ydelser
quote: Få et tilbud
nis2: NIS2-krav, som ydelsen understøtter
nis2Note: Dette er vejledning, ikke juridisk rådgivning. Ingen ydelse sikrer i sig selv, at I overholder loven.
glance:
  title: Kort fortalt
  when: Typisk situation
  duration: Typisk varighed
  needs: Det skal vi bruge fra jer
  deliverables: Det leverer vi
card:
  learnMore: Læs mere
  moreFeatures: +{count} mere …
closing:
  title: Er det den rette ydelse?
  description: Fortæl os, hvad I vil have svar på. Kan en mindre opgave give svaret, siger vi det.
  action: Spørg en ekspert
