title: Beredskabs­øvelse (war lab)
slug: beredskabsoevelse
icon: swords
line: awareness
category: other
order: 40
inquiry: training
description: >-
  Teknikere og ledelse øver et cyberangreb i et isoleret testmiljø med kørende systemer, mangelfulde
  oplysninger og et ur, der tikker.
longDescription:
  - >-
    Vi iscenesætter et angreb i et testmiljø, der ligner jeres eget, og I skal håndtere det.
    Teknikerne undersøger rigtige maskiner og logs, mens en af os spiller angriberen. I lokalet ved
    siden af sidder ledelsen med teknikernes ufuldstændige meldinger, mens kunder og journalister
    ringer. Den må beslutte, hvad der skal lukkes ned, og hvad der skal meldes ud.
  - >-
    I bruger jeres egen beredskabsplan, også til at underrette myndighederne, og øvelseslederne
    justerer presset undervejs. Ledelsens del kan også holdes for sig som en skrivebordsøvelse.
    Testmiljøet er en forenklet kopi, så øvelsen tester beslutninger og samarbejde, men viser ikke,
    om jeres rigtige backup kan gendannes.
  - >-
    Red teaming tester forsvaret af jeres driftsmiljø uden varsel. Her ved alle, at det er en
    øvelse, og intet rigtigt kan gå i stykker, så scenariet kan køre helt frem til et totalt
    nedbrud. Øvelsen forudsætter grundlæggende færdigheder. Har I dem ikke, får I mere ud af at
    begynde med et kursus.
features:
  - Et isoleret testmiljø med en modstander af kød og blod
  - Et scenarie bygget op om jeres kritiske tjenester
  - Sammenhængende spor for teknikere og ledelse
  - Simuleret kontakt med presse, kunder og myndigheder
  - Observatører, der noterer beslutninger og tidspunkter
benefits:
  - Folk prøver deres rolle i krisen på en dag, hvor en forkert beslutning er gratis.
  - I får afklaret, hvem der må standse produktionen, før spørgsmålet haster.
  - Teknikerne øver sig i at forklare en uklar situation for dem, der skal handle på den.
  - Manglende telefonnumre og urealistiske trin viser sig, når planen bliver brugt.
process:
  - title: Skriv scenariet
    desc: >-
      Sammen med en af jeres folk, som ikke selv skal deltage, vælger vi den tjeneste, der skal
      rammes, og de dilemmaer, I skal stå i.
  - title: Klargør testmiljøet
    desc: >-
      Vi sætter servere, konti og almindelig baggrundsaktivitet op og lader teknikerne lære
      værktøjerne at kende.
  - title: Spil krisen igennem
    desc: >-
      Angrebet udvikler sig i etaper, og beslutningerne i hvert lokale påvirker det videre forløb.
  - title: Evaluér øvelsen
    desc: >-
      Mens alle har det i frisk erindring, viser vi, hvad angriberen faktisk gjorde, og justerer
      planen de steder, hvor I gik i stå.
cta: Planlæg en beredskabs­øvelse
glance:
  when: >-
    I har en plan for it-beredskab eller driftskontinuitet, som de ansvarlige aldrig har prøvet af
    sammen.
  duration: 1–2 dage
  needs: >-
    Jeres nuværende planer, én person til at hjælpe med scenariet og de rigtige beslutningstagere i
    lokalet.
  deliverables: >-
    En log over beslutningerne, observatørernes noter og forslag til ændringer i jeres planer.
keywords: [tabletop, kriseøvelse, krisestyring, cyber range, war game, skrivebordsøvelse, krisespil]
nis2: [b, c]
questions: [exercise-format, participants, audience, venue]
