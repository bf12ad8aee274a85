title: Uddannelse i it-sikkerhed
slug: uddannelse-i-it-sikkerhed
icon: school
line: awareness
category: training
order: 40
inquiry: training
description: >-
  Kurser for medarbejdere, ledelse, udviklere og administratorer med undervisere, der til daglig
  tester og forsvarer systemer.
longDescription:
  - >-
    Hvert kursus er lavet til én målgruppe. Udviklere udnytter en fejl i en øvelsesapplikation og
    retter den bagefter. Administratorer stjæler loginoplysninger i et testmiljø og sætter så
    beskyttelsen op. Økonomifolk skiller en sag om fakturasvindel ad, og ledere øver de spørgsmål,
    de bør stille, før de accepterer en risiko.
  - >-
    Holdene er så små, at alle kan lave øvelserne, og materialet bygger på jeres
    programmeringssprog, platforme og tidligere fund. På en dag lærer man en metode, men den bliver
    glemt, hvis der ikke er tid til at bruge den. Deltagerne får et kursusbevis, men kurserne fører
    ikke til en faglig certificering.
  - >-
    Awareness 360 giver hele organisationen korte påmindelser året rundt. Uddannelsen her går i
    dybden med færre deltagere, og der er en underviser at diskutere med. Når holdet har
    færdighederne, kan det prøve dem af sammen og under tidspres i en beredskabsøvelse.
features:
  - Sikker kodning for udviklere
  - Hærdning og loganalyse for administratorer
  - Cyberrisici for ledelse og bestyrelse
  - Genkendelse af svindel for økonomi og HR
  - Praktiske øvelser hos jer eller online
benefits:
  - Udviklere, der selv har udnyttet en fejl, har lettere ved at få øje på den i andres kode.
  - Deltagerne får svar om deres egne systemer fra en, der arbejder med faget.
  - Ingen skal sidde i timevis og høre om noget, der hører til et andet job.
  - Fund, der går igen i jeres testrapporter, bliver løst der, hvor de opstår.
process:
  - title: Afdæk niveauet
    desc: >-
      Et par spørgsmål til deltagerne viser, hvad de ved i forvejen, og hvad de støder på i
      arbejdet.
  - title: Sammensæt programmet
    desc: Vi aftaler, hvad deltagerne skal kunne bagefter, og vælger øvelser, der træner netop det.
  - title: Lær ved at prøve
    desc: >-
      Korte demonstrationer veksler med opgaver, og hver deltager går hjem med én ting at ændre i
      sit eget arbejde.
  - title: Følg op
    desc: >-
      Nogle uger senere mødes underviseren med holdet online og hjælper med det, der viste sig svært
      i praksis.
cta: Aftal et kursus
glance:
  when: >-
    En bestemt gruppe har brug for færdigheder eller dømmekraft, som almindelig awareness-træning
    ikke giver.
  duration: 1–3 dage
  needs: En beskrivelse af deltagerne, tid i deres kalendere og bærbare til de tekniske kurser.
  deliverables: Selve kurset, noter, øvelser med løsninger og et kursusbevis.
keywords: [undervisning, efteruddannelse, workshop, sikkerhedstræning, secure coding]
nis2: [g]
questions: [participants, audience, venue, languages]
