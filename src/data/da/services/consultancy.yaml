title: Sikkerheds­rådgivning
slug: sikkerhedsraadgivning
icon: compass
line: defensive
category: managed
order: 40
inquiry: general
description: >-
  En erfaren rådgiver til en enkelt beslutning eller et par dage om måneden: risikoanalyse,
  politikker, arkitektur og valg af produkter.
longDescription:
  - >-
    Mange har brug for en sikkerhedschefs dømmekraft uden at have arbejde nok til en fuld stilling.
    I får en fast rådgiver, der lærer forretningen at kende og tager fat på de beslutninger, I står
    med: hvilke risici I kan leve med, hvad en politik skal kræve, hvad næste års budget skal gå
    til, og hvad bestyrelsen skal vide.
  - >-
    Vi er leverandøruafhængige, så rådet kan godt være at bruge en licens, I allerede har.
    Rådgiveren skriver udkast, giver modspil og følger op, men ansvaret for risikoen bliver hos
    jeres ledelse. Vi yder ikke juridisk rådgivning, og har vi været med til at designe en løsning,
    anbefaler vi, at andre reviderer den.
  - >-
    En modenhedsvurdering eller en gap-analyse besvarer ét fastlagt spørgsmål og slutter med
    rapporten. I rådgivningen kan I ændre dagsordenen undervejs. Ofte tager vi over, hvor rapporten
    slap, og omsætter anbefalingerne til beslutninger og rutiner, som I selv kan føre videre.
features:
  - En fast rådgiver eller en sikkerhedschef på deltid
  - Risikoanalyse med de ansvarlige i forretningen
  - Politikker og beredskabsplaner, der passer til jeres størrelse
  - Krav og sammenligninger ved køb af værktøjer
  - Oplæg til ledelse og bestyrelse
benefits:
  - I får en erfaren sikkerhedschef, men kun de dage, I har brug for det.
  - I får friske øjne på leverandørens tilbud, før I skriver under.
  - Budgetønsker knyttes til risici, som bestyrelsen kan tage stilling til.
  - Begrundelsen for hver beslutning ligger klar, når en revisor eller en efterfølger spørger.
process:
  - title: Mød jeres rådgiver
    desc: >-
      Vi finder en rådgiver, der kender jeres branche og opgave. I vurderer, om det er den rette,
      før I binder jer.
  - title: Sæt dagsordenen
    desc: >-
      Sammen skriver I ned, hvilke beslutninger der udestår, hvem der skal træffe dem, og hvornår.
  - title: Afvej mulighederne
    desc: >-
      Rådgiveren deltager i jeres møder og skriver korte oplæg med pris, risiko og en anbefaling.
  - title: Giv opgaverne videre
    desc: >-
      Når rutinerne er på plads, overtager navngivne medarbejdere dem, og vi skruer tilsvarende ned
      for antallet af dage.
cta: Tal med en rådgiver
glance:
  when: >-
    Beslutningerne om sikkerhed hober sig op, og ingen har tid eller forudsætninger til at tage sig
    af dem.
  duration: Enkelte dage eller løbende
  needs: Opbakning fra en i ledelsen og en plads ved de møder, hvor it-beslutningerne træffes.
  deliverables: >-
    Beslutningsoplæg, et ajourført risikoregister og de politikker, vi aftaler at skrive.
keywords: [CISO, vCISO, konsulent, sikkerhedsstrategi, risikostyring, sparring, it-sikkerhedschef, deltid, interim, it-sikkerhedspolitik]
nis2: [a, b]
questions: [advice-topics, advice-days, headcount]
