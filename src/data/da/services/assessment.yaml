title: Modenheds­vurdering
slug: modenhedsvurdering
icon: gauge
line: defensive
inquiry: general
description: >-
  Et bredt billede af, hvordan I arbejder med sikkerhed i dag på tværs af mennesker, rutiner og
  teknik, og af hvor I bør sætte ind først.
longDescription:
  - >-
    Begynd her, hvis I ikke ved, hvor I står. Vi spørger, hvad forretningen dårligst kan undvære, og
    ser på, hvordan I styrer sikkerheden, holder rede på jeres aktiver, beskytter dem, opdager
    problemer og kommer i drift igen. Svarene efterprøver vi med stikprøver: Har den medarbejder,
    der senest fratrådte, fx stadig en konto?
  - >-
    Hvert område bedømmes på, hvor stabilt det fungerer, fra noget, én person skal huske, til en
    fast rutine, som I måler på. Jeres risici afgør, hvilket niveau I bør sigte efter, og de
    færreste behøver det højeste overalt. Bedømmelsen er vores skøn ud fra stikprøver og afslører
    ikke de enkelte tekniske fejl.
  - >-
    En gap-analyse henter kravene i en standard, I skal leve op til. En modenhedsvurdering tager
    afsæt i jeres egne risici og viser, hvad der bedst kan betale sig nu. Den går mere i bredden end
    i dybden og peger ofte på et system, der fortjener en sikkerhedsgennemgang eller en
    penetrationstest.
features:
  - Interview med ledelse, it og drift
  - Overblik over kritiske tjenester og data
  - Stikprøver af de daglige rutiner
  - Nuværende og ønsket modenhed på hvert område
  - En køreplan for 12 måneder med anslået indsats
benefits:
  - Ledelsen og it-afdelingen får samme billede af udgangspunktet.
  - I undgår at købe et avanceret værktøj, mens en grundlæggende rutine mangler.
  - I kan se, hvilke opgaver der står og falder med én person.
  - Næste år kan I måle på samme skala og se, hvad der har flyttet sig.
process:
  - title: Udpeg det vigtigste
    desc: >-
      Topledelsen fortæller, hvilke tjenester og oplysninger I er afhængige af, og hvor længe I kan
      klare jer uden.
  - title: Spørg, og tag stikprøver
    desc: >-
      Vi spørger dem, der udfører arbejdet, hvordan det foregår, og ser selv på et par nyere sager.
  - title: Bedøm hvert område
    desc: >-
      Vi sætter et niveau og begrunder det. Har vi misforstået noget, får I lejlighed til at rette
      det.
  - title: Aftal køreplanen
    desc: >-
      På en workshop med ledelsen vælger vi de få forbedringer, der er penge og hænder til i det
      kommende år.
cta: Find ud af, hvor I står
glance:
  when: >-
    I har lige fået ansvaret for sikkerheden, eller bestyrelsen har spurgt, hvor godt I er
    beskyttet.
  duration: 2–4 uger
  needs: Cirka en time med hver af en håndfuld nøglepersoner og et kig på deres værktøjer.
  deliverables: >-
    En modenhedsprofil, jeres største risici set fra forretningen og en køreplan for året.
keywords: [modenhedsanalyse, sikkerhedstjek, sundhedstjek, risikovurdering, NIST CSF, risikoanalyse, hvor skal vi starte, hvor sikre er vi, beskyt vores virksomhed]
nis2: [a, f]
questions: [headcount, sites, hosting, documentation]
