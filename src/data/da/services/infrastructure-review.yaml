title: Gennemgang af infrastruktur
slug: gennemgang-af-infrastruktur
icon: server-2
line: defensive
category: other
order: 30
inquiry: general
description: >-
  Vi læser konfigurationen af jeres firewalls, netværk, cloud og backup for at se, om ét
  kompromitteret system kan trække resten med sig.
longDescription:
  - >-
    Netværksdiagrammet siger, at zonerne er adskilt. Firewallreglerne siger ofte noget andet. Vi
    læser den faktiske konfiguration af firewalls, switche, fjernadgang, hypervisorer og
    cloudnetværk og udleder, hvad der kan tale med hvad. Vi ser især på adgangen til administration,
    for den, der styrer virtualiseringsplatformen, styrer alle servere på den.
  - >-
    Vi undersøger også, om jeres backup kan overleve en angriber med administratorrettigheder, og om
    gendannelsen afhænger af systemer, der selv vil være nede. Vi arbejder med udtræk og læseadgang,
    så metoden egner sig til produktionsnetværk, der ikke tåler scanning. Udstyr, som ingen
    fortæller os om, kan blive overset.
  - >-
    En penetrationstest af netværket beviser, hvad der kan udnyttes fra de steder, hvor vi kobler os
    på. Her udnytter vi intet, men ser til gengæld alle regler, også for de segmenter, en tester
    aldrig når. Indstillingerne på den enkelte server eller bærbare hører til gennemgangen af
    standardopsætning.
features:
  - Analyse af firewallregler og segmentering
  - VPN og leverandørers fjernadgang
  - Isolering af hypervisorer og administrationsnetværk
  - Konfiguration af netværk og datalagre i skyen
  - Isolering af backup, og hvad gendannelsen afhænger af
  - Udstyr, der ikke længere supporteres
benefits:
  - I finder de midlertidige åbninger i firewallen, der blev permanente, og kan lukke dem.
  - I ser, hvor langt et angreb på kontornetværket kan brede sig ind i produktionen.
  - Cirkulære afhængigheder i planen for gendannelse viser sig, før I får brug for den.
  - I kan udskifte det udstyr først, der udgør den største risiko.
process:
  - title: Indsaml opsætningen
    desc: >-
      Jeres netværksfolk eksporterer regelsæt, routingtabeller og backupjob uden nøgler og
      adgangskoder.
  - title: Tegn netværket på ny
    desc: >-
      Ud fra filerne tegner vi de faktiske zoner og den tilladte trafik og markerer, hvor jeres
      diagram afviger.
  - title: Følg kæde­reaktionerne
    desc: >-
      Vi antager, at en angriber overtager én zone ad gangen, og ser, hvad det betyder for
      administrationssystemer og backup.
  - title: Planlæg opdelingen
    desc: >-
      Vi foreslår en ny struktur og deler omlægningen op i ændringer, der passer til jeres
      servicevinduer.
cta: Få gennemgået infra­strukturen
glance:
  when: >-
    Jeres netværk er vokset ved knopskydning, eller I står foran en migrering eller et skift af
    hostingleverandør.
  duration: 2–3 uger
  needs: >-
    Udtræk af konfigurationen, aktuelle diagrammer og tid med dem, der driver netværk og backup.
  deliverables: >-
    Et rettet netværksdiagram, de regler, der bør fjernes eller strammes, og en trinvis plan for
    segmentering.
keywords: [firewall review, netværksarkitektur, cloudsikkerhed, sikkerhedskopi]
nis2: [c, e]
questions: [firewalls, servers, sites, hosting]
