# Vises på /da/main og som forside, når der står "comingSoon: true" i site.yaml.
# Udskillelsen er en del af eksemplet. Skriv jeres egen indledning, og fjern næste linje.
slug: snart-klar
sample: true

meta:
  title: Snart klar
  description: '{brand} arbejder nu udelukkende med awareness samt defensiv og offensiv sikkerhed. En ny hjemmeside er på vej.'

title: Snart klar …
intro: Efter en strategisk udskillelse fra vores søsterkoncern arbejder {brand} udelukkende med awareness samt defensiv og offensiv sikkerhed.
invitation: Vores nye hjemmeside er på vej, og imens arbejder vi, som vi plejer. Skriv til os på
caption: Sikkerheds­ydelser

cards:
  - line: awareness
    icon: school
    title: Træning og uddannelse
    description: Kampagner og kurser, der skaber en god sikkerhedskultur.
  - line: defensive
    icon: radar-2
    title: Døgn­overvågning
    description: Vi opdager og håndterer hændelser, dag og nat.
  - line: offensive
    icon: route
    title: Penetrations­test
    description: Manuelle test, red og purple teaming samt fysisk sikkerhedstest.

blurb: Et dansk, leverandøruafhængigt cybersikkerhedsfirma.
