title: Aflytnings­sikring (TSCM)
slug: aflytningssikring
icon: ear
line: defensive
category: advanced
order: 50
inquiry: general
description: >-
  Vi gennemsøger mødelokaler, kontorer og køretøjer for skjulte mikrofoner, kameraer og
  sporingsenheder, både manuelt og med måleudstyr.
longDescription:
  - >-
    Aflytningssikring (technical surveillance countermeasures, TSCM) er en systematisk søgning efter
    udstyr til aflytning. En radioscanning alene overser enheder, der optager lokalt eller kun
    sender i korte glimt. Derfor supplerer vi med en halvlederdetektor, der også reagerer på slukket
    elektronik, og et termisk kamera, og vi gennemgår møbler, installationer og kabler manuelt.
  - >-
    Vi kontrollerer også det udstyr, der hører til i lokalet, for et konferenceanlæg, der selv
    besvarer opkald, er en mikrofon lige til at bruge. Resultatet gælder det øjeblik, vi er færdige,
    og holder kun, så længe I styrer, hvem der kommer ind. Har I mistanke om aflytning, så kontakt
    os fra et andet sted og en anden enhed.
  - >-
    En fysisk sikkerhedstest viser, om nogen kan komme ind og placere udstyr. Her leder vi efter
    det, der allerede er der. Spyware på en telefon eller en bærbar kan måleudstyret ikke se. Det
    kræver it-efterforskning af selve enheden.
features:
  - Analyse af radiospektret
  - Søgning efter slukket elektronik
  - Termografi og søgning efter kameralinser
  - Eftersyn af kabler, stik og konferenceudstyr
  - Gennemsøgning af køretøjer for sporingsenheder
benefits:
  - Forhandlingen eller bestyrelsesmødet kan begynde i et lokale, der lige er gennemsøgt.
  - En mistanke bliver undersøgt diskret, gerne uden for arbejdstid.
  - I finder ud af, hvor samtaler slipper ud gennem vægge, ventilation eller jeres eget udstyr.
  - Lokalets normale signaler bliver registreret, så ændringer er lette at se næste gang.
process:
  - title: Mød os et andet sted
    desc: >-
      På afstand af lokalerne fortæller I, hvad der har vakt mistanken, og hvem der har haft adgang.
  - title: Gør rede for alle signaler
    desc: Vi sammenligner radiospektret i og uden for lokalet og sporer ukendte signaler til kilden.
  - title: Gennemsøg lokalet
    desc: >-
      Vi gennemgår lofter, vægge, møbler og ledninger stykke for stykke og åbner det, måleudstyret
      reagerer på.
  - title: Hold lokalet sikkert
    desc: >-
      Finder vi noget, fotograferer vi det og lader det sidde, mens I beslutter, om politiet skal
      ind over. Derefter rådgiver vi om plombering og adgang.
cta: Aftal en gennemsøgning
glance:
  when: >-
    I skal holde et fortroligt møde, eller noget, der er sagt bag lukkede døre, ser ud til at være
    sluppet ud.
  duration: 1–3 dage
  needs: Uforstyrret adgang til lokalerne. Så få som muligt bør vide det på forhånd.
  deliverables: >-
    Et mundtligt resultat, før vi går, og siden en rapport over de gennemsøgte områder og eventuelle
    fund.
keywords: [sweep, GPS-tracker, spionage, industrispionage]
questions: [sweep-rooms, sweep-area, sweep-vehicles, site-locations]
