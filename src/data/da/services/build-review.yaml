title: Gennemgang af standard­opsætning
slug: gennemgang-af-standardopsaetning
icon: device-desktop-cog
line: defensive
category: other
order: 20
inquiry: general
description: >-
  Vi gennemgår jeres image til bærbare, servere eller containere, indstilling for indstilling, før
  svaghederne kopieres til alle maskiner.
longDescription:
  - >-
    Fejlene i et image går i arv til alle de maskiner, der bygger på det. Vi tager én nyinstalleret
    maskine med jeres politikker på og holder de gældende indstillinger op mod en baseline for
    hærdning, fx et CIS Benchmark. Derefter leder vi manuelt efter det, en baseline overser:
    adgangskoder fra installationsscripts, skrivbare mapper til tjenester og administrationsagenter
    med for mange rettigheder.
  - >-
    På en bærbar ser vi også på, hvad en tyv kan gøre, og kontrollerer diskkryptering, opstart og
    porte. En baseline, der følges slavisk, kan gøre maskinen ubrugelig, så vi fortæller, hvilke
    afvigelser der er rimelige. Resultatet gælder opsætningen, som vi fik den. Maskiner i drift kan
    have ændret sig siden.
  - >-
    En sårbarhedsscanning leder efter manglende opdateringer på alle jeres maskiner. Her nærlæser vi
    opsætningen af én, for selv en fuldt opdateret maskine kan lade enhver bruger blive
    administrator. Er det en kiosk eller et virtuelt skrivebord, viser en breakout-test, hvordan det
    ser ud inde fra den låste session.
features:
  - Windows, Linux, macOS, mobile enheder og containere
  - Sammenligning med en baseline for hærdning
  - Kontrol af, om lokale rettigheder kan eskaleres
  - Diskkryptering og sikker opstart
  - Efterladte loginoplysninger og unødige tjenester
benefits:
  - Én rettelse i jeres image slår igennem på alle maskiner, der installeres fra det.
  - I ved, hvad en bærbar, der bliver glemt i toget, kan afsløre.
  - I opdager politikker, der ser rigtige ud i konsollen, men aldrig træder i kraft.
  - Hver afvigelse fra jeres baseline får en skriftlig begrundelse.
process:
  - title: Klargør en maskine
    desc: >-
      I installerer en maskine, som I plejer, og giver os både en almindelig konto og en
      administratorkonto til den.
  - title: Sammenlign med baseline
    desc: >-
      Scripts aflæser de gældende indstillinger og markerer alt, der afviger fra anbefalingerne til
      platformen og rollen.
  - title: Undersøg jeres tilføjelser
    desc: >-
      Vi gennemgår den software og de planlagte opgaver og scripts, I selv har lagt på, og som ingen
      baseline dækker.
  - title: Beskriv næste image
    desc: >-
      Vi beskriver ændringerne, så de passer til jeres administrationsværktøj, og markerer dem, en
      pilotgruppe bør prøve først.
cta: Få gennemgået opsætningen
glance:
  when: >-
    I skal til at udrulle en ny version af styresystemet, en ny serverskabelon eller en ny type
    enhed.
  duration: 2–4 dage pr. opsætning
  needs: En enhed eller et image med administratoradgang og et par linjer om anvendelsen.
  deliverables: >-
    En liste med nuværende og anbefalet værdi for hver indstilling og de sandsynlige bivirkninger.
keywords: [build review, hardening, golden image, sikker konfiguration]
nis2: [e, g]
questions: [builds, build-platforms]
