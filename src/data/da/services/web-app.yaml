title: Test af web­applikationer
slug: test-af-webapplikationer
icon: browser
line: offensive
category: assessments
order: 20
inquiry: offensive
description: >-
  Vi tester jeres webapplikation og dens API'er manuelt i alle brugerroller for at se, hvem der kan
  læse eller ændre noget, de ikke må.
longDescription:
  - >-
    De værste fejl i en webapplikation gemmer sig ofte bag kald, der ser helt gyldige ud: En kunde
    henter en andens faktura, eller en almindelig bruger kalder et endpoint, der er forbeholdt
    administratorer. Vi logger ind i hver rolle, noterer, hvad den skal kunne, og gentager og ændrer
    så dens kald for at se, hvad serveren faktisk håndhæver.
  - >-
    Vi følger OWASP Web Security Testing Guide gennem autentificering, sessioner, injection,
    filhåndtering og forretningslogik. I et testmiljø kan vi trygt afprøve funktioner, der sletter
    data, og med kildekoden kan vi finde årsagen til en fejl. Har I en web application firewall,
    beder vi om at komme uden om den, da den kan skjule fejl, som stadig er i koden.
  - >-
    Dette er en penetrationstest, hvor al tiden går til én applikation og dens API'er. En scanner
    kan finde et forældet bibliotek, men aner ikke, hvilken kunde der ejer hvilke data. Serverne og
    netværket omkring applikationen hører til en penetrationstest af netværket.
body: |
  ## Det afgør prisen

  Antallet af roller og endpoints betyder mere end antallet af sider, fordi hver rolle skal prøves af mod de andres data.

  | Applikation | Roller | API-endpoints | Testdage |
  | --- | --- | --- | --- |
  | Selvbetjening med login | 1-2 | Op til 30 | Ca. 5 |
  | Kundeportal med betaling | 3-4 | Op til 80 | Ca. 8 |
  | Platform med mange kunder | 5 eller flere | Over 80 | 10 eller flere |

  ## Før I beder om et tilbud

  - Læs [eksempelrapporten](/example-report) sammen med den udvikler, der skal rette fejlene.
  - Udfyld [skabelonen til testens omfang (tekstfil)](/files/testens-omfang.txt). Den kan bruges hos enhver leverandør.
  - Er I i tvivl om, hvad der skal med, så læs, [hvordan I afgrænser en test](/insights/scoping-a-penetration-test).
features:
  - Adgangskontrol mellem roller og kunder
  - Login, sessioner og nulstilling af adgangskoder
  - Injection, cross-site scripting og request forgery
  - REST- og GraphQL-API'er
  - Forretningslogik som betalinger og godkendelser
  - Fund med henvisning til OWASP ASVS
benefits:
  - I får at vide, om én kunde kan nå en anden kundes data.
  - Udviklerne får det præcise kald og svar for hver fejl.
  - Fejl med samme årsag samles, så én ændring i koden kan lukke flere.
  - Vi tester også de endpoints, som brugerfladen aldrig viser.
process:
  - title: Vis os produktet
    desc: >-
      En udvikler eller produktejer viser os de vigtigste forløb og fortæller, hvilke data det ville
      være værst at miste.
  - title: Kortlæg roller og endpoints
    desc: Vi sender al trafik gennem en proxy og laver en tabel over, hvem der bør kunne kalde hvad.
  - title: Manipulér kaldene
    desc: >-
      Rolle for rolle bytter vi id'er, indsætter skadeligt input, springer trin over og sender
      samtidige transaktioner.
  - title: Overdrag til udviklerne
    desc: >-
      Vi genskaber fejlene med jeres udviklere og foreslår en rettelse og en regressionstest, der
      passer til jeres framework.
faq:
  - question: Kan I teste i produktion?
    answer: >-
      Ja, hvis der ikke er et testmiljø. Så bruger vi egne testkonti, aftaler tidsrummet med jer og
      udelader alt, der sletter data eller sender beskeder til rigtige kunder.
  - question: Skal I bruge vores kildekode?
    answer: >-
      Nej, men med den finder vi mere på samme tid og kan pege på den linje, der skal rettes.
  - question: Er en gentest med i prisen?
    answer: >-
      Én gentest er med. Vi gentager hvert angreb, når I har rettet fejlene, og skriver resultatet
      ind i rapporten.
cta: Test jeres applikation
glance:
  when: >-
    Jeres applikation håndterer personoplysninger eller betalinger eller betjener flere kunder fra
    samme platform.
  duration: 1–2 uger
  needs: To testkonti pr. rolle, API-dokumentation og et miljø med realistiske testdata.
  deliverables: >-
    Fund skrevet som opgaver til udviklerne og en tabel over de adgangsregler, vi har kontrolleret.
keywords: [hjemmeside, website, webshop, webapp, appsec, SQL injection, XSS, OWASP Top 10, netbutik, kundeportal, login]
nis2: [e, f]
questions: [web-apps, user-roles, apis, test-environment]
price: Fra 60.000 kr. ekskl. moms
contact: Freja Skitsholm
sample: true
