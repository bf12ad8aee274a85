title: It-efter­forskning
slug: it-efterforskning
icon: fingerprint
line: defensive
category: managed
order: 30
inquiry: incident
hotline: true
description: >-
  Vi sikrer og undersøger computere, telefoner og cloudkonti for at fastslå, hvad der skete hvornår,
  og hvad beviserne kan bære.
longDescription:
  - >-
    En efterforskning begynder med et spørgsmål: Blev filerne kopieret, før medarbejderen fratrådte?
    Hvem ændrede kontonummeret på fakturaen? Vi tager verificerede kopier af de relevante enheder og
    logs, registrerer alle, der håndterer dem, og genskaber forløbet ud fra spor som filers
    metadata, USB-historik og postkassens logs.
  - >-
    Beviser forsvinder, når logs udløber, og enheder genbruges. Læg derfor udstyret til side, og lad
    være med selv at kigge i det. Sporene peger som regel på en konto eller en maskine, og det er
    ikke det samme som en person. Vi skelner mellem det, vi ser, og det, vi slutter os til, og
    aftaler rammerne med jeres juridiske rådgiver, før vi åbner en medarbejders data.
  - >-
    Incident response skal hurtigt standse et angreb og få jer i drift igen. I en efterforskning
    tager vi os tid til at dokumentere hver konklusion, så en anden fagperson kan efterprøve den.
    Vælg den, når svaret kan blive bestridt af en medarbejder, et forsikringsselskab eller en
    samarbejdspartner.
features:
  - Bevissikring med kopier og kryptografiske hashværdier
  - Dokumentation for, hvem der har håndteret beviserne
  - Undersøgelse af computere, telefoner og postkasser
  - Gendannelse af slettede data, hvor det er muligt
  - Tidslinjer, der bygger på flere kilder
benefits:
  - Beslutninger om en person hviler på beviser, også dem, der taler til personens fordel.
  - Originalerne bevares, så modpartens sagkyndige kan undersøge dem.
  - I kan indkredse, hvilke oplysninger der blev åbnet eller kopieret, så langt jeres logs rækker.
  - Jurister og ledere kan følge argumentationen uden teknisk baggrund.
process:
  - title: Formulér spørgsmålene
    desc: >-
      Sammen med jer og jeres juridiske rådgiver skriver vi ned, hvad der skal besvares, og hvilke
      personer, perioder og data vi ikke må undersøge.
  - title: Bevar beviserne
    desc: >-
      Vi eksporterer først de logs, der snart udløber. Så kopierer vi enhederne og forsegler
      originalerne.
  - title: Genskab forløbet
    desc: >-
      På kopierne sammenholder vi tidsstempler fra flere kilder og efterprøver både mistanken og de
      uskyldige forklaringer.
  - title: Besvar spørgsmålene
    desc: >-
      For hvert spørgsmål får I svaret, sporene bag det og vores vurdering af, hvor sikkert det er,
      også når sagen ikke kan afgøres.
cta: Tal med os om en sag
glance:
  when: >-
    I har mistanke om svindel, datatyveri eller misbrug af adgang og skal bruge fakta, der holder.
  duration: 1–4 uger
  needs: Urørte enheder, adgang til de relevante logs og et skriftligt mandat til undersøgelsen.
  deliverables: >-
    En efterforskningsrapport, en tidslinje med kilder og en log over håndteringen af hvert bevis.
keywords: [digital forensics, chain of custody, bedrageri, fakturasvindel, business email compromise, beviser, politi, hvad er der sket, malwareanalyse]
nis2: [b]
questions: [case-type, evidence-items, mail-platform]
