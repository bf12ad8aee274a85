title: Sikkerheds­gennemgang
slug: sikkerhedsgennemgang
icon: file-search
line: defensive
category: other
order: 10
inquiry: general
description: >-
  Vi gennemgår designet af ét system, fra datastrømme til administratoradgang, og finder de fejl,
  som ingen opdatering kan rette.
longDescription:
  - >-
    Nogle svagheder skyldes beslutninger: en integration, der stoler på alt, den modtager, en
    supportrolle, der kan se alle kunder, eller en log, som administratoren kan slette. Vi tager ét
    system, planlagt eller i drift, og tegner datas vej gennem det. Ved hver tillidsgrænse spørger
    vi, hvad der kan gå galt, og hvad der forhindrer det.
  - >-
    Svarene finder vi i designdokumenter, i samtaler med teknikerne og i udvalgte dele af
    opsætningen og koden. Vi angriber ikke noget, så gennemgangen kan ske, før systemet er bygget.
    Men et godt design kan stadig blive kodet forkert, og derfor markerer vi de antagelser, som en
    senere penetrationstest bør efterprøve.
  - >-
    En modenhedsvurdering ser på hele organisationen, og en gap-analyse måler den mod en bestemt
    standard. En sikkerhedsgennemgang går i dybden med ét system og vurderer det ud fra de trusler,
    det står over for. Det fælles netværk og platformene nedenunder hører til gennemgangen af
    infrastruktur.
features:
  - Diagrammer over datastrømme og tillidsgrænser
  - Trusselsmodellering med jeres teknikere
  - Design af autentificering og rettighedsstyring
  - Integrationer og håndtering af nøgler
  - Logning og driftens adgang
benefits:
  - I finder designfejlene, mens de stadig kan rettes på tegnebrættet.
  - Systemejeren ved, hvilke risici der følger med en godkendelse.
  - Det, afdelingerne stiltiende forventer af hinanden, bliver skrevet ned og efterprøvet.
  - Jeres arkitekter får en trusselsmodel, de kan bygge videre på ved næste udvidelse.
process:
  - title: Tegn systemet
    desc: >-
      Sammen med folkene bag systemet tegner vi komponenter, brugere og data på tavlen, til alle kan
      genkende billedet.
  - title: Find truslerne
    desc: >-
      Ved hver grænse på tegningen overvejer vi, hvordan nogen kan udgive sig for en anden, ændre
      eller læse data eller forstyrre driften.
  - title: Efterse beskyttelsen
    desc: >-
      For hver alvorlig trussel beder vi om at se foranstaltningen, hvad enten den står i en
      specifikation, en indstilling eller koden.
  - title: Afvej ændringerne
    desc: >-
      Hvor en trussel ikke er imødegået, beskriver vi mulighederne, og hvad de koster i arbejde og
      brugervenlighed.
cta: Få gennemgået et design
glance:
  when: I er ved at bygge, købe eller omlægge et system, der skal rumme følsomme data.
  duration: 1–3 uger
  needs: De designdokumenter, der findes, og to workshopper med dem, der kender systemet.
  deliverables: >-
    En trusselsmodel, anbefalede ændringer af designet og en liste over de risici, der er tilbage.
keywords: [threat modelling, design review, sikkerhedsarkitektur, secure by design, STRIDE]
nis2: [a, e]
questions: [review-subject, hosting, documentation]
