title: Overvågning af dark web
slug: overvaagning-af-dark-web
icon: eye-search
line: defensive
category: managed
order: 60
inquiry: general
description: >-
  Vi holder øje med, om medarbejdernes adgangskoder og sessioner dukker op i læk og på kriminelle
  markeder, og fortæller, hvilke konti I skal sikre.
longDescription:
  - >-
    Loginoplysninger slipper ud, når en anden hjemmeside bliver kompromitteret, eller når en
    infostealer tømmer browseren for gemte adgangskoder og cookies. Derefter cirkulerer de i fora,
    på markeder og i chatkanaler. Vi gennemsøger de kilder for jeres domæner og loginadresser, og en
    analytiker skiller nye læk fra gamle lister i ny indpakning.
  - >-
    Kilden afgør, hvad I skal gøre. En adgangskode fra en netbutik skal skiftes alle de steder, den
    er genbrugt. En log fra malware peger på en inficeret computer, måske en privat, og på
    sessioner, der kan omgå multifaktorautentificering. Data, der handles i lukkede kredse, kan vi
    ikke se, og ingen kan trække et læk tilbage.
  - >-
    En analyse af adgangskoder ser indad og finder dem, der kan gættes. Her leder vi udenfor efter
    dem, der allerede er stjålet, uanset hvor stærke de er. Vi kan ikke se, om nogen har brugt dem
    mod jer. Det fremgår af jeres logs, som vores døgnovervågning (MDR) holder øje med.
features:
  - Søgning i lækkede databaser og infostealer-logs
  - Overvågning af fora, markeder og chatkanaler
  - Fund på jeres domæner og loginadresser
  - Frasortering af dubletter og genbrugte læk
  - Alarmer med maskerede adgangskoder
benefits:
  - I får chancen for at nulstille en stjålet adgangskode, før en køber prøver den.
  - I opdager inficerede hjemmecomputere, der bruges til arbejde, selv om I ikke administrerer dem.
  - Kun de berørte skal skifte adgangskode.
  - I får besked, hvis adgang til jeres netværk sættes til salg et af de steder, vi følger.
process:
  - title: Opret søgelisten
    desc: >-
      I dokumenterer, at domænerne er jeres, og tilføjer de portaler og konti, der kræver særlig
      opmærksomhed.
  - title: Ryd op i de gamle læk
    desc: Den første søgning bagud i tid giver jer én liste, som I kan holde op mod de aktive konti.
  - title: Vurdér nye fund
    desc: >-
      Vi fastslår så vidt muligt hvert funds alder og oprindelse, men afprøver aldrig adgangskoden.
  - title: Anvis næste skridt
    desc: >-
      Af alarmen fremgår det, om I skal nulstille adgangskoden, lukke aktive sessioner eller få en
      enhed undersøgt.
cta: Få besked om læk
glance:
  when: >-
    Medarbejdere eller leverandører logger ind på jeres systemer fra enheder, I ikke har kontrol
    over.
  duration: Løbende
  needs: Dokumentation for, at I ejer domænerne, og en kontaktperson, der kan nulstille konti.
  deliverables: >-
    En oversigt over tidligere læk og derefter en alarm med kilde og anvisning for hvert nyt fund.
keywords: [darknet, det mørke net, datalæk, lækket password]
nis2: [i]
questions: [internet-domains, brands, headcount]
