slug: ydelser
meta:
  title: Ydelser
  description: Alle sikkerhedsydelser fra {brand}. Se, hvad hver ydelse dækker, og hvor lang tid den tager.
  keywords: [katalog, oversigt, løsninger]

hero:
  eyebrow: Ydelser
  title: It-sikkerhed hele vejen rundt
  lead: Hver ydelse besvarer ét spørgsmål om jeres sikkerhed. Vælg en kategori, eller stil os spørgsmålet, så peger vi på den rette ydelse.
  actions:
    - label: Spørg en ekspert
      href: /contact
    - label: Få et tilbud
      href: /quote

index:
  eyebrow: Det fulde overblik
  title: Alle ydelser, og hvor lang tid de tager
  # Overskriften til ydelser uden kategori, både her og i tilbudsformularen.
  uncategorised: Gode steder at starte

closing:
  title: Er I her på grund af NIS2?
  lead: Få lovens ti foranstaltninger forklaret på almindeligt dansk, og se, hvilke ydelser der understøtter hver af dem.
  actions:
    - label: Se NIS2-kravene
      href: /nis2
    - label: Spørg en ekspert
      href: /contact
