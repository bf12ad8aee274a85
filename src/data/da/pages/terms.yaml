slug: vilkaar
meta:
  title: Vilkår for brug
  description: Vilkårene for at bruge denne hjemmeside fra {brand}.
  keywords: [betingelser, ophavsret, terms]

hero:
  eyebrow: Jura
  title: Vilkår for brug
  lead: Vilkårene gælder denne hjemmeside. De opgaver, vi løser for jer, har deres egen skriftlige aftale.

updated: 'Senest opdateret: 24. maj 2025'

sections:
  - id: who-we-are
    title: Hvem vi er
    paragraphs:
      - Hjemmesiden udgives af {legalName} (CVR-nr. {cvr}), {address}.
    links:
      - label: '{email}'
        href: mailto:{email}

  - id: guidance
    title: Indholdet er vejledende
    paragraphs:
      - Vores sider, også oversigten over NIS2-krav og fristerne for indberetning, er generel vejledning og ikke juridisk rådgivning. Vi gør os umage for at holde dem korrekte, men tjek altid, at det, I bygger på, passer til jeres situation.

  - id: agreements
    title: Hvornår en aftale er indgået
    paragraphs:
      - En beskrivelse eller en varighed på hjemmesiden er ikke et tilbud, og det binder hverken jer eller os, at I beder om et. Vi tester intet, før ejeren har godkendt omfanget skriftligt.
      - Formularerne gør en mail klar, men sender den ikke. Vi har først jeres besked, når I selv har sendt den. Er det akut, så ring på {hotline}. {hotlineOtherwise}

  - id: content
    title: Brug af vores indhold
    paragraphs:
      - Tekst og illustrationer tilhører {legalName}. I må gerne linke til alle sider, citere dem med kildeangivelse og udskrive dem til brug i jeres egen organisation.

  - id: law
    title: Lovvalg og værneting
    paragraphs:
      - Vilkårene er underlagt dansk ret, og tvister afgøres ved de danske domstole.
