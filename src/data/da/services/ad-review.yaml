title: Gennemgang af Active Directory
slug: gennemgang-af-active-directory
icon: sitemap
line: defensive
category: identity
order: 10
inquiry: general
description: >-
  Vi finder de rettigheder, trusts og gamle indstillinger i Active Directory, der kan give
  en almindelig bruger kontrol over domænet.
longDescription:
  - >-
    Med årene hober det sig op i Active Directory: delegerede rettigheder, indlejrede grupper og
    servicekonti, som ingen tør røre. Hver for sig ser de harmløse ud, men tilsammen kan de give en
    konto i servicedesken kontrol over en domænecontroller. Vi kortlægger, hvem der kan styre hvad,
    og følger alle veje til fuld kontrol.
  - >-
    Vi ser også på certifikatskabeloner, Kerberos-delegering, gruppepolitikker og ældre protokoller
    som NTLMv1. Vi læser kun data og kan for det meste nøjes med en almindelig konto. Stramninger
    kan få gamle applikationer til at fejle, så vi skriver, hvad I bør logge før hver ændring.
    Gennemgangen beviser ikke, at domænet aldrig har været kompromitteret.
  - >-
    En assume breach-test afprøver nogle få angrebsveje. Gennemgangen tager afsæt i konfigurationen
    og finder derfor også de veje, en tester aldrig ville nå. Vi dækker domænet på jeres egne
    servere. Roller og loginpolitikker i skyen hører til gennemgangen af Entra ID, og svage
    adgangskoder til analysen af adgangskoder.
features:
  - Angrebsveje gennem grupper og rettigheder
  - Skabeloner og udstedelse i Certificate Services
  - Kerberos-delegering og servicekonti
  - Trusts mellem domæner og forests
  - Gruppepolitikker og forældet autentificering
  - Adskillelse af administrative niveauer
benefits:
  - I finder de konti, der reelt er domæneadministratorer uden at hedde det.
  - I får en liste over inaktive konti og overflødige rettigheder, som kan fjernes.
  - I kan se, hvad der afhænger af de gamle protokoller, før I udfaser dem.
  - I får en realistisk plan for at holde privilegerede konti væk fra almindelige computere.
process:
  - title: Indsaml data
    desc: >-
      Vi varsler dem, der følger jeres alarmer, og eksporterer objekter, adgangslister og politikker
      fra en maskine i domænet.
  - title: Kortlæg vejene
    desc: >-
      Vi markerer domænecontrollerne og alt, der kan ændre dem, og beregner, hvem der kan nå dertil.
  - title: Spørg til undtagelserne
    desc: >-
      Jeres administratorer fortæller, hvilke usædvanlige rettigheder der stadig har et formål, og
      hvilke der er levn fra gamle projekter.
  - title: Planlæg oprydningen
    desc: >-
      Først kommer de ændringer, I trygt kan lave i dag. Til sidst kommer de, der kræver en periode
      med logning og en plan for at rulle tilbage.
cta: Få gennemgået domænet
glance:
  when: Jeres domæne har overlevet flere administratorer, migreringer eller fusioner.
  duration: 1–2 uger
  needs: En domænekonto, forbindelse til hvert domæne og et par timer med jeres administratorer.
  deliverables: >-
    Diagrammer over vejene til kontrol med domænet, de berørte objekter og en trinvis
    oprydningsplan.
keywords: [AD, ADCS, GPO, Group Policy, tiering]
nis2: [i]
questions: [ad-domains, user-accounts, directory-sync]
