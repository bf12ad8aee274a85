title: Smishing-simulering
slug: smishing-simulering
icon: device-mobile-message
line: awareness
category: training
order: 30
inquiry: training
description: >-
  Harmløse svindelbeskeder til arbejdstelefonen viser, hvordan medarbejderne reagerer på en lille
  skærm, hvor intet mailfilter beskytter dem.
longDescription:
  - >-
    Smishing er svindel via sms. En sms går uden om jeres mailfilter, kan have en falsk afsender og
    bliver ofte læst på farten. Vi efterligner almindelig svindel, fx en pakke, der ikke kunne
    leveres, eller en arbejdskonto, der udløber. Linket i beskeden fører til en mobilside, der viser
    sig at være en kort lektion.
  - >-
    Vi skriver kun til de arbejdsnumre, I giver os, kun i arbejdstiden og med en opdigtet afsender
    eller jeres eget navn. Teleselskaberne filtrerer forskelligt fra land til land, så vi tester
    leveringen først. Man kan ikke med sikkerhed se, om en sms er læst. Derfor tæller vi leveringer,
    besøg, udfyldte formularer og rapporteringer.
  - >-
    En phishing-simulering bygger på vaner fra indbakken, fx at holde musen over et link eller
    rapportere mailen med en knap. På en telefon er det besværligt eller umuligt, så gode resultater
    med mail holder ikke nødvendigvis her. Øvelsen passer også til chauffører, plejepersonale og
    teknikere, der sjældent bruger mail.
features:
  - Scenarier, der bygger på aktuel sms-svindel
  - Landingssider lavet til telefoner
  - Prøvelevering hos hvert teleselskab
  - Et unikt link til hver modtager
  - En procedure for at rapportere mistænkelige sms'er
benefits:
  - Udekørende medarbejdere bliver testet på den enhed, de arbejder fra.
  - Medarbejderne lærer, at et kendt afsendernavn ikke beviser noget.
  - I finder ud af, om nogen ved, hvor en mistænkelig sms skal sendes hen.
  - Vanen med at åbne appen i stedet for linket beskytter også folk privat.
process:
  - title: Kontrollér numrene
    desc: >-
      Vi gennemgår listen med jer og fjerner telefoner, der er private, deles af flere eller har
      fået ny bruger.
  - title: Send en prøve
    desc: >-
      Et par testtelefoner viser, om afsendernavnet kommer med, og om forhåndsvisning af links giver
      falske besøg.
  - title: Send beskederne
    desc: >-
      De sendes i små portioner, mens jeres servicedesk noterer, hvem der ringer eller sender dem
      videre.
  - title: Lær dem at tjekke
    desc: >-
      Bagefter får alle modtagere en kort vejledning i at tjekke en sms via et nummer eller en app,
      de allerede stoler på.
cta: Planlæg en smishing-simulering
glance:
  when: Jeres medarbejdere får arbejdsbeskeder, loginkoder eller besked om leverancer på sms.
  duration: Cirka 2 uger
  needs: En liste over arbejdsnumre med landekode og et par telefoner til prøven.
  deliverables: >-
    Tal for leveringer, besøg og rapporteringer pr. gruppe og en kort vejledning, som medarbejderne
    kan gemme på telefonen.
keywords: [sms-phishing, fup-sms, mobiltelefon]
nis2: [f, g]
questions: [work-phones, phone-countries, languages, simulation-rounds]
