title: Penetrations­test af netværk
slug: penetrationstest-af-netvaerk
icon: network
line: offensive
inquiry: offensive
description: >-
  Vi angriber jeres servere og netværkstjenester udefra, indefra eller begge dele og viser, hvor en
  angriber kan komme ind.
longDescription:
  - >-
    Udefra gennemgår vi alt, der svarer på jeres offentlige adresser, fx VPN, mailservere og
    fjernadministration. Indefra begynder vi med et netværksstik og ingen konto. Vi leder efter
    tjenester uden opdateringer, standardadgangskoder og protokoller, hvor vi kan opsnappe eller
    videresende en anden maskines login, og bruger dem til at få adgang.
  - >-
    Vi tester også, om der slipper trafik igennem mellem segmenter, der skulle være adskilt.
    Adgangskoder gætter vi så langsomt, at jeres konti ikke låses, og angreb, der kan få en tjeneste
    til at gå ned, skal I godkende først. De interne resultater afhænger af, hvor vi er koblet på,
    så vælg de segmenter, hvor en gæst eller en inficeret computer ville befinde sig.
  - >-
    Vores almindelige penetrationstest kan omfatte både applikationer, cloud og netværk. Her holder
    vi os til maskiner og protokoller og ser kun overfladisk på webapplikationer. Målet er at dække
    hele adresseområdet, mens assume breach begynder med en gyldig konto og går efter få udvalgte
    mål.
features:
  - Eksterne og interne adresseområder
  - Kortlægning af TCP- og UDP-tjenester
  - Udnyttelse af manglende opdateringer og standardadgangskoder
  - NTLM-relay og forfalskning af navneopslag
  - Password spraying uden at låse konti
  - Test af segmenteringen mellem netværkszoner
benefits:
  - I får at vide, hvad man kan udrette med et kabel i et mødelokale.
  - Printere, kameraer og administrationskort bliver testet lige så grundigt som servere.
  - Rigtig trafik viser, om adskillelsen mellem zonerne holder.
  - >-
    Vi demonstrerer svagheder i protokollerne, som ingen opdatering fjerner, og viser, hvilken
    indstilling der lukker dem.
process:
  - title: Tilslut testenheden
    desc: >-
      I bekræfter adresseområderne og sætter vores lille testenhed på det aftalte segment. Udefra
      tester vi fra adresser, I får oplyst.
  - title: Kortlæg maskiner og tjenester
    desc: >-
      Vi scanner efter åbne porte og lytter til broadcast-trafikken for at se, hvad maskinerne røber
      af sig selv.
  - title: Overtag, og gå videre
    desc: Vi overtager de maskiner, vi kan, og bruger hver af dem som afsæt til resten af netværket.
  - title: Sortér efter årsag
    desc: >-
      Vi grupperer de ramte maskiner efter den opdatering, adgangskode eller protokol, der er
      årsagen. Testenheden bliver slettet og hentet.
cta: Test jeres netværk
glance:
  when: >-
    I driver selv servere eller kontornetværk og vil have de eksponerede tjenester testet manuelt.
  duration: 1–2 uger
  needs: >-
    Adresseområder, en netværksport eller virtuel maskine til vores testenhed og en liste over
    skrøbelige systemer.
  deliverables: >-
    Fund pr. maskine og port, bevis for hver kompromittering og en oversigt over trafik, der slap
    igennem mellem zonerne.
keywords: [netværkstest, netværkssikkerhed, perimeter, LAN]
nis2: [e, f]
questions: [external-addresses, internal-hosts, sites, fragile-systems]
