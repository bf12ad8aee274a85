title: Gap-analyse
slug: gap-analyse
icon: list-check
line: defensive
inquiry: general
description: >-
  Vi holder jeres praksis op mod NIS2, ISO 27001 eller et andet rammeværk, krav for krav, og viser,
  hvad der mangler.
longDescription:
  - >-
    I vælger målestokken: NIS2, DORA, ISO/IEC 27001, CIS Controls eller en kundes kontrakt. Vi deler
    den op i enkelte krav og beder om dokumentation for hvert af dem. En nedskrevet politik tæller
    ikke meget, hvis I ikke kan vise, at den bliver fulgt. Hvert krav får en begrundet status:
    opfyldt, delvist opfyldt, ikke opfyldt eller ikke relevant.
  - >-
    Vi skelner mellem det, I ikke gør, og det, I gør uden at dokumentere det, for det sidste er som
    regel langt billigere at rette op på. Analysen er vores faglige vurdering. Den er hverken en
    certificering eller juridisk rådgivning og betyder ikke i sig selv, at I efterlever reglerne. Om
    I er omfattet af en lov, skal I spørge jeres juridiske rådgiver om.
  - >-
    En modenhedsvurdering prioriterer ud fra jeres egne risici, og en sikkerhedsgennemgang ser på
    designet af ét system. Vælg en gap-analyse, når det er andre, der stiller kravene. At I opfylder
    dem, siger ikke meget om, hvordan I klarer jer mod en angriber. Det kræver en teknisk test.
features:
  - NIS2, DORA, ISO/IEC 27001 eller CIS Controls
  - Status og begrundelse for hvert krav
  - Dokumentationen holdt op mod jeres politikker
  - Kortlægning af overlap mellem rammeværker
  - En ansvarlig og et estimat for hver mangel
benefits:
  - I kender opgavens størrelse, før I lægger jer fast på en dato for audit.
  - De foranstaltninger, I allerede har, tæller med og skal ikke laves to gange.
  - Den samme dokumentation kan bruges til flere rammeværker.
  - I kan besvare kundernes spørgeskemaer med oplysninger, der er efterprøvet.
process:
  - title: Vælg målestokken
    desc: >-
      Vi aftaler rammeværk og version, og hvilke selskaber, lokationer og tjenester der skal med.
  - title: Indhent materialet
    desc: >-
      I får en liste over de dokumenter og registreringer, vi skal bruge, og sender dem, som de er,
      uden at pynte på dem.
  - title: Bedøm hvert krav
    desc: Vi holder dokumentationen op mod ordlyden og spørger den ansvarlige, hvor noget er uklart.
  - title: Fordel opgaverne
    desc: >-
      Hver mangel bliver til en opgave med en ansvarlig og en frist, der er regnet baglæns fra
      datoen for jeres audit eller kontrakt.
cta: Find ud af, hvad I mangler
glance:
  when: >-
    En lov, en certificering eller en kunde stiller krav, og I skal vide, hvor langt I er fra målet.
  duration: 3–5 uger
  needs: >-
    De krav, I skal opfylde, jeres politikker og registreringer og en tovholder, der samler dem.
  deliverables: >-
    En oversigt over kravene med status og dokumentation og en tidsplan for at udbedre manglerne.
keywords: [compliance, CIS18, revision, ISO 27001, ISO-certificering]
nis2: [a, f]
questions: [frameworks, headcount, sites, documentation]
