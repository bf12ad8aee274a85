# Spørgsmålene om omfang står i ../questions.yaml, og hver ydelses fil nævner dem, den bruger.
slug: tilbud
meta:
  title: Få et tilbud
  description: Svar på nogle få spørgsmål om omfanget, så vi kan give dig en pris.
  keywords: [hvad koster det, overslag, estimat, budget, quote]

hero:
  eyebrow: Tilbud
  title: Få et tilbud
  lead: Svar på de spørgsmål, vi ellers ville sende dig bagefter, så får du hurtigere en pris. Kun ydelse, navn og mailadresse skal udfyldes.

links:
  - label: Sådan beskytter vi jeres data
    href: /trust

form:
  secrets: Skriv ikke adgangskoder, nøgler eller andre hemmeligheder. Dem aftaler vi en sikker kanal til senere.
