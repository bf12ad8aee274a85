title: Penetrations­test
slug: penetrationstest
icon: target-arrow
line: offensive
category: assessments
order: 10
inquiry: offensive
description: >-
  Vi angriber de systemer, I vælger, efter aftalte regler og viser, hvilke svagheder der kan
  udnyttes, hvor langt de fører, og hvordan I retter dem.
longDescription:
  - >-
    En penetrationstest (pentest) er et tidsbegrænset angreb på et mål, I vælger: en applikation, et
    netværk, et cloudmiljø eller en blanding. Værktøjerne klarer rutinearbejdet. Testerne bruger
    tiden på det, værktøjer overser, fx to små fejl, der tilsammen giver adgang til jeres data, og
    går ikke længere end nødvendigt for at bevise dem.
  - >-
    Resultatet gælder det aftalte omfang i de dage, vi testede. Det kan ikke udelukke andre
    svagheder, så rapporten nævner også, hvad vi prøvede forgæves, og hvad vi ikke nåede. Der er
    altid en risiko ved at teste systemer i drift. Derfor aftaler vi tidsrum og en måde at stoppe os
    på, og vi udfører ikke overbelastningsangreb.
  - >-
    En sårbarhedsscanning finder automatisk kendte fejl, men udnytter dem ikke. Et red team går i
    hemmelighed efter ét mål for at teste jeres forsvar. En penetrationstest foregår åbent og finder
    så mange svagheder, der kan udnyttes, som tiden tillader. Gælder det kun én webapplikation eller
    kun netværket, har vi en særlig test til hver.
features:
  - Applikationer, netværk og cloud i samme test
  - Test som black box, grey box eller white box
  - Manuel udnyttelse af fejl, også i kombination
  - Besked om kritiske fund, så snart de er bekræftet
  - Vejledning i at genskabe hvert fund
  - Én gentest af jeres rettelser
# Ydelsens side viser fordelene fra ../pages/penetration.yaml i stedet for disse.
benefits:
  - I kan skelne en bevist vej til jeres data fra en teoretisk svaghed.
  - Alvorligheden afspejler, hvad vi nåede i jeres miljø, så I ved, hvad der skal rettes først.
  - Jeres teknikere kan selv gentage hvert angreb og se, hvornår det ikke længere virker.
  - I får et uafhængigt resumé, som I kan vise kunderne uden at udlevere detaljerne.
process:
  - title: Aftal spille­reglerne
    desc: >-
      Vi aftaler mål, undtagelser og tidsrum, og I underskriver tilladelsen. Ligger et mål hos en
      leverandør, undersøger vi, om leverandøren også skal sige ja.
  - title: Kortlæg målene
    desc: >-
      Vi ser, hvad målene eksponerer, og hvordan de hænger sammen, og afgør, hvor timerne er bedst
      brugt.
  - title: Find sårbarhederne
    desc: >-
      Automatiske og manuelle test giver en liste over mulige fejl, som vi bekræfter eller afviser
      én for én.
  - title: Udnyt dem kontrolleret
    desc: >-
      Vi udnytter de bekræftede fejl, enkeltvis og i kombination, og stopper, når konsekvensen er
      bevist.
  - title: Gennemgå rapporten
    desc: >-
      En anden tester kvalitetssikrer rapporten, før vi gennemgår den med jeres teknikere, det
      alvorligste fund først.
  - title: Gentest rettelserne
    desc: >-
      Når I har rettet fejlene, kører vi de samme angreb igen og markerer hvert fund som lukket
      eller stadig åbent.
cta: Planlæg en penetrations­test
glance:
  when: >-
    Et system skal snart i drift eller er ændret væsentligt, eller en kunde beder om en uafhængig
    test.
  duration: 1–2 uger
  needs: >-
    En liste over mål, en skriftlig tilladelse og en teknisk kontaktperson, vi kan få fat i under
    testen.
  deliverables: >-
    Et ledelsesresumé, prioriterede fund med dokumentation og rettelser samt en erklæring om
    gentesten.
keywords: [pentesting, etisk hacking, hackertest, sikkerhedstest, it-sikkerhedstest, hack os, hacker]
nis2: [e, f]
questions: [test-targets, tester-knowledge, test-environment]
