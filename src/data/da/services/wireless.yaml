title: Test af trådløse netværk
slug: test-af-traadloese-netvaerk
icon: wifi
line: offensive
category: assessments
order: 30
inquiry: offensive
description: >-
  Vi tester jeres wifi på stedet: hvem der kan komme på, om enhederne stoler på en falsk kopi, og
  hvad en gæst kan nå.
longDescription:
  - >-
    Jeres trådløse netværk rækker nok både ud på parkeringspladsen og ned til etagen under jer. Vi
    kommer med retningsantenner og egne adgangspunkter for at se, hvad man kan gøre derfra. Vi
    opsnapper blandt andet WPA2-handshakes for at gætte en fælles nøgle offline og efterligner jeres
    netværk for at se, om de bærbare kontrollerer certifikatet, før de afleverer loginoplysninger.
  - >-
    Derefter går vi på hvert netværk som gæst, medarbejder eller enhed og tester, hvad vi kan nå.
    Alt, der afbryder brugernes forbindelse, sker kun i et aftalt tidsrum, og naboernes netværk
    lader vi være. Fundene gælder de steder, vi besøger, men lokationer med samme opsætning kan
    dækkes med en stikprøve.
  - >-
    Ved en penetrationstest af netværket har vi forbindelsen fra begyndelsen. Her undersøger vi, om
    nogen inden for radiorækkevidde kan skaffe sig den. Testen dækker kun wifi. Skjulte mikrofoner
    og andre sendere kræver andet måleudstyr og hører til aflytningssikring.
features:
  - Kontrol af opsætningen af WPA2 og WPA3
  - Test af 802.1X og validering af certifikater
  - Evil twin-angreb mod aftalte enheder
  - Isolering af gæstenetværk og klienter
  - Søgning efter uautoriserede adgangspunkter
benefits:
  - I ved, fra hvilke offentlige steder jeres netværk kan angribes.
  - I får at vide, om medarbejdernes enheder afleverer loginoplysninger til et falsk netværk.
  - Adskillelsen af gæster og interne systemer bliver testet med en gæsts adgang.
  - Adgangspunkter, som nogen har sat op uden at spørge, bliver sporet til lokalet.
process:
  - title: Kortlæg signalerne
    desc: >-
      Vi går bygningen og omgivelserne igennem og registrerer hvert adgangspunkt med kryptering og
      rækkevidde.
  - title: Angrib adgangs­kontrollen
    desc: >-
      Vi prøver at knække fælles nøgler, fremtvinge svagere protokoller og lokke aftalte enheder
      over på en kopi af jeres netværk.
  - title: Gå på tværs af netværkene
    desc: >-
      Fra hvert trådløst netværk prøver vi at nå andre klienter, controlleren og jeres interne
      systemer.
  - title: Ret profilerne
    desc: >-
      Vi beskriver ændringerne til både controlleren og de wifi-profiler, I sender ud til enhederne.
cta: Test jeres wifi
glance:
  when: I er flyttet, har udskiftet jeres wifi eller deler bygning med nogen, I ikke kender.
  duration: 2–4 dage pr. lokation
  needs: >-
    Adgang til stedet, plantegninger, navnene på jeres netværk samt en bærbar og en telefon med
    standardopsætning.
  deliverables: >-
    En plantegning med noter, resultaterne for hvert netværk og de indstillinger, der skal ændres.
keywords: [WLAN, wireless, rogue access point]
nis2: [e, f]
questions: [sites, site-locations, wireless-networks, wireless-sign-in]
