# Hold siden kort. Den skal kunne hentes i ét hug på en telefon og fylde højst ét A4-ark.
slug: akut-hjaelp
meta:
  title: Hjælp ved cyberangreb
  description: Under angreb? Ring på {hotline}. {hotlineOtherwise} Første skridt og frister.

hero:
  title: Hjælp ved cyberangreb
  lead: Ring nu, også hvis du kun har en mistanke.
  hotline: Akuttelefon
  fallback: Intet svar? Ring

whatToDo: Det skal du gøre
actions:
  title: Gør dette straks
  items:
    - title: Sluk ikke de ramte enheder.
      description: Hukommelsen rummer beviser.
    - title: Isolér dem.
      description: Slå wifi fra, og træk netværkskablet ud. Sluk kun det, du ikke kan koble fra.
    - title: Notér, hvad der skete hvornår.
      description: Tag billeder af skærmene.
    - title: Ring straks til akuttelefonen.
      description: Vent ikke på det fulde overblik.
    - title: Kommunikér ikke via de ramte systemer.
      description: Brug telefonen. Angriberen læser måske din mail.
information:
  title: Det skal vi vide
  items:
    - Hvad der er sket
    - Hvornår det blev opdaget
    - Systemer eller data, der kan være ramt
    - Fejlbeskeder eller mistænkelig aktivitet

responseTimes:
  - value: Under {initialResponse}
    label: fra akut opkald til første indsats
  - value: Under {onSiteResponse}
    label: fra opkald til fremmøde ved behov
  - value: '{hotlineHours}'
    label: overvågning og support

keep:
  card: Gem som kontakt
  cardName: '{brand} akuttelefon'
  print: Udskriv siden

notes:
  eyebrow: Når du har ringet
  title: Noter om hændelsen
  lead: Alle felter er valgfrie. Noterne bliver i fanen. En lukket fane kan gendannes med noterne, så slet dem, når du er færdig.
  warning: Send ikke fra en postkasse, der kan være overtaget. Brug en privat, eller læs noterne op i telefonen.

deadlines:
  heading:
    eyebrow: De første 72 timer
    title: Frister for indberetning
  latestCase: Indsender du den før, falder fristen tidligere.
  doraReplacesNis2: Finansielle enheder indberetter efter DORA i stedet for NIS2.
  guidance: Vejledning, ikke juridisk rådgivning. Vent ikke på fristen, men indberet uden unødigt ophold.
  rules:
    nis2:
      name: NIS2
      who: Væsentlig eller vigtig enhed
      note: NIS2 gælder ved en væsentlig hændelse. Tillidstjenesteudbydere har 24 timer til underretningen.
      report:
        label: Underret på virk.dk
        href: https://virk.dk/myndigheder/stat/SAMSIK/
    gdpr:
      name: GDPR
      who: Brud på persondata­sikkerheden
      note: Fristen i GDPR gælder dataansvarlige, medmindre en risiko for de registrerede er usandsynlig.
      report:
        label: Anmeld til Datatilsynet
        href: https://www.datatilsynet.dk/sikkerhedsbrud/anmeld-sikkerhedsbrud
    dora:
      name: DORA
      who: Finansiel enhed
      note: DORA gælder ved en større IKT-relateret hændelse. Indberet til Finanstilsynet, og opdatér den foreløbige rapport, når driften er normal igen. Weekender og helligdage tæller med. De to første frister lempes ikke for banker og andre kreditinstitutter, centrale modparter, markedspladser eller enheder, der er væsentlige eller vigtige efter NIS2.
      report:
        label: Indberet på virk.dk
        href: https://virk.dk/
  reports:
    nis2Warning:
      title: Tidlig varsling
      description: 24 timer efter kendskab.
    nis2Notification:
      title: Hændelses­underretning
      description: 72 timer efter kendskab.
    nis2Final:
      title: Endelig rapport
      description: En måned efter indsendt underretning.
    gdprNotification:
      title: Anmeldelse
      description: 72 timer efter, at du blev bekendt med bruddet.
    doraInitial:
      title: Indledende underretning
      description: 4 timer efter klassificering som større og senest 24 timer efter kendskab.
    doraIntermediate:
      title: Foreløbig rapport
      description: 72 timer efter indsendt indledende underretning.
    doraFinal:
      title: Endelig rapport
      description: En måned efter den senest opdaterede foreløbige rapport.
  classifiedLate: 4 timer efter klassificeringen som større hændelse, da den kom mere end 24 timer efter, at du fik kendskab til hændelsen.
  finalReports:
    nis2: Datoen forudsætter, at du underretter ved fristens udløb. Står hændelsen stadig på til den tid, sender du en statusrapport. Den endelige følger en måned efter, at hændelsen er håndteret.
    dora: Datoen forudsætter én foreløbig rapport, sendt ved fristens udløb. En tidligere rapport eller en senere opdatering flytter den.
  alsoTell:
    nis2: Efter NIS2 skal du også underrette modtagerne af en berørt tjeneste uden unødigt ophold.
    gdpr: Efter GDPR skal du også underrette de registrerede, hvis bruddet indebærer en høj risiko for dem.
    dora: Efter DORA skal du også underrette de kunder, hvis finansielle interesser er berørt, uden unødigt ophold.
  police:
    label: Anmeld kriminalitet på politi.dk
    href: https://politi.dk/

home: Gå til forsiden
