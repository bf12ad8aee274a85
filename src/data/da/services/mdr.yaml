title: Managed detection and response
icon: radar-2
line: defensive
category: managed
order: 20
inquiry: mdr
description: >-
  Vores analytikere overvåger jeres enheder, konti og cloud døgnet rundt, undersøger alarmerne og
  inddæmmer de reelle trusler.
longDescription:
  - >-
    En alarm klokken tre natten til søndag hjælper kun, hvis nogen ser den. Managed detection and
    response (MDR) er døgnovervågning, hvor vores analytikere modtager signalerne fra jeres enheder,
    login og cloudtjenester. De afgør, om alarmen skyldes et angreb, og isolerer i så fald maskinen
    eller spærrer kontoen.
  - >-
    I bestemmer på forhånd, hvad vi må gøre uden at spørge. En bærbar kan fx kobles af med det
    samme, mens en produktionsserver venter på jeres godkendelse. Vi bruger de værktøjer, I har,
    hvis de giver os nok at gå efter. Systemer, der ikke sender data, kan vi ikke se, og
    opdateringer er stadig it-afdelingens opgave.
  - >-
    En sårbarhedsscanning finder svagheder, som nogen kan udnytte. MDR opdager, når nogen gør det,
    og står for den første inddæmning. Kræver angrebet fuld oprydning og genopbygning, går sagen
    videre til incident response med de beviser, vi allerede har samlet.
body: |
  ## Et eksempel på et mandat

  Mandatet beskriver, hvad vores analytikere må gøre, før de har fået fat i jer. Den første udgave ser ofte sådan ud:

  | Når vi konstaterer | Det gør vi straks | Det spørger vi om først |
  | --- | --- | --- |
  | Malware på en bærbar | Isolerer computeren | At slette den |
  | En overtaget konto | Spærrer den og lukker dens sessioner | At kontakte dem, den har skrevet til |
  | En angriber på en server | Sikrer beviser og ringer til jer | At tage den af netværket |

  På siden om, [hvordan vi beskytter jeres data](/trust), kan I se, hvor jeres logs ligger, og hvem der kan læse dem.
features:
  - Analytikere på vagt dag og nat
  - Overvågning af enheder, konti og cloud
  - Inddæmning inden for de rammer, I sætter
  - Trusselsjagt i jeres indsamlede data
  - Detektionsregler tilpasset jeres miljø
  - Månedlig gennemgang af sager og blinde vinkler
benefits:
  - Nætter, weekender og helligdage er dækket, uden at I selv skal have en vagtordning.
  - Jeres folk hører om de undersøgte sager og slipper for køen af rå alarmer.
  - En kompromitteret bærbar kan være taget af netværket, før ejeren møder på arbejde.
  - Et usædvanligt login og en mistænkelig proces bliver set som dele af samme angreb.
process:
  - title: Tilslut kilderne
    desc: >-
      Vi kobler jeres sensorer og logs på og sender en test gennem hver af dem for at se, at den når
      frem.
  - title: Lær hverdagen at kende
    desc: >-
      I de første uger lærer vi administratorernes værktøjer og planlagte job at kende, så de ikke
      længere udløser alarmer.
  - title: Aftal mandatet
    desc: >-
      For hver gruppe af systemer vælger I, hvad vi må inddæmme på egen hånd, og hvem vi skal vække.
  - title: Overvåg, og grib ind
    desc: >-
      Analytikerne følger op på alarmer, leder efter det, reglerne overser, og begrunder hvert
      indgreb skriftligt.
faq:
  - question: Skal vi skifte vores sikkerheds­værktøjer ud?
    answer: >-
      Sjældent. Vi undersøger først, hvad jeres nuværende værktøjer og licenser kan sende os, og
      fortæller, hvilke huller der så er tilbage.
  - question: Hvor lang tid tager det at komme i gang?
    answer: >-
      Det tager normalt omkring fire uger at tilslutte kilderne og lære jeres hverdag at kende.
      Alvorlige alarmer følger vi op på fra den dag, en kilde er tilsluttet.
  - question: Indberetter I hændelser til myndighederne for os?
    answer: >-
      Nej, pligten er stadig jeres. Vi leverer den tidslinje og de tekniske oplysninger, I skal
      bruge til indberetningen.
cta: Tal med os om overvågning
glance:
  when: Jeres sikkerhedsværktøjer giver alarmer, som ingen har tid til at læse, slet ikke om natten.
  duration: Løbende
  needs: >-
    Sensorer på jeres computere og servere, adgang til logs og en liste over, hvem der har vagten.
  deliverables: Et notat om hver bekræftet trussel og en månedlig rapport om aktivitet og dækning.
keywords: [SOC, SOC as a service, security operations center, 24/7, EDR, XDR, SIEM, threat hunting, overvågning, logovervågning, holde øje, nat, antivirus, beskyttelse, beskyt mod ransomware]
nis2: [b]
questions: [workstations, servers, log-sources, monitoring, hosting]
sample: true
