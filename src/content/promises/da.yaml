# What the sample of any release promises in the name of the firm, as `sentencesIn` gives it.
# A sentence stays here after the sample has changed, since an older folder may have it.
promises:
  hours:
    - 'responseTimes.hotline.initial.da: 30 min.'
    - 'responseTimes.hotline.onSite.da: 2 timer'
    - 'responseTimes.faq.remote.da: 1 time'
    - 'responseTimes.faq.onSite.da: 24 timer'
    - Vi opdager og håndterer hændelser, dag og nat.
    - Beskeden går til en konsulent, som svarer inden for én arbejdsdag.
    - Hører vi om hændelsen pr. mail, eller kan den vente, går vi typisk i gang via fjernadgang inden for {faqRemoteResponse} og kan være hos jer inden for ca. {faqOnSiteResponse}.
    - Opkald til akuttelefonen går forud.
    - Ring på {hotline}, så reagerer vi på under {initialResponse} og er om nødvendigt hos jer på under {onSiteResponse}.
    - Penetrationstest, døgnovervågning og awareness-træning fra et dansk firma, der ikke sælger produkter.
    - Vi bryder ind med jeres tilladelse, holder vagt om natten og træner jeres medarbejdere.
    - 'statistics.value: 24/7'
    - Analytikere følger jeres alarmer døgnet rundt i de værktøjer, I allerede har.
    - Er en alarm ægte, isolerer de maskinen og ringer til jer.
    - Finder vi noget kritisk, ringer vi samme dag.
    - Vi kvitterer for din rapport inden for tre arbejdsdage og giver besked, når fejlen er rettet.
    - Bliver jeres data ramt af et brud hos os, ringer vi uden unødig forsinkelse og senest 24 timer efter, at vi er blevet bekendt med det.
    - Vi svarer inden for fem arbejdsdage.
    - '{hotlineOtherwise} Vi reagerer inden for {initialResponse} og kan om nødvendigt være hos jer inden for {onSiteResponse}.'
    - Vores analytikere overvåger jeres enheder, konti og cloud døgnet rundt, undersøger alarmerne og inddæmmer de reelle trusler.
    - Managed detection and response (MDR) er døgnovervågning, hvor vores analytikere modtager signalerne fra jeres enheder, login og cloudtjenester.
    - Analytikere på vagt dag og nat
    - Nætter, weekender og helligdage er dækket, uden at I selv skal have en vagtordning.
    - Ring på {phone}, så reagerer vi på under {initialResponse} og er om nødvendigt hos jer på under {onSiteResponse}.
    - Ring på {phone} døgnet rundt.
    - 'hero.hotline: Akuttelefon, hele døgnet'
    - 'responseTimes.value: 24/7'
    - Vi kvitterer for din indberetning inden for tre arbejdsdage og giver besked, når fejlen er rettet.
    - Vi reagerer inden for {initialResponse} og kan om nødvendigt være hos jer inden for {onSiteResponse}.
    - En akuttelefon, der besvares døgnet rundt
    - Det tager normalt omkring fire uger at tilslutte kilderne og lære jeres hverdag at kende.
    - Alvorlige alarmer følger vi op på fra den dag, en kilde er tilsluttet.
    - Inddæmning via fjernadgang og på stedet
    - 'responseTimes.label: overvågning og support'
    - 'cards.title: Døgnovervågning'
  legal:
    - Så bruger vi egne testkonti, aftaler tidsrummet med jer og udelader alt, der sletter data eller sender beskeder til rigtige kunder.
    - Vi træffer ingen automatiske afgørelser om dig og bruger ikke profilering.
    - Grundlaget er vores legitime interesse i at svare dem, der kontakter os (artikel 6, stk. 1, litra f), eller forberedelsen af en aftale, hvis du selv er kunden (artikel 6, stk. 1, litra b).
    - Vi skriver dig ikke på en mailliste.
    - Grundlaget er vores legitime interesse i at opfylde og dokumentere aftalen med din organisation (artikel 6, stk. 1, litra f) eller selve aftalen, hvis den er indgået med dig (artikel 6, stk. 1, litra b).
    - Personoplysninger i en kundes systemer behandler vi efter kundens instruks og i henhold til en databehandleraftale.
    - Grundlaget er vores retlige forpligtelse efter bogføringsloven (artikel 6, stk. 1, litra c).
    - Kun de, der er med til at ansætte, læser dem.
    - Grundlaget er forberedelsen af en ansættelsesaftale, som du beder om ved at søge (artikel 6, stk. 1, litra b).
    - Grundlaget er vores legitime interesse i at sikre vores systemer (artikel 6, stk. 1, litra f).
    - Grundlaget er vores legitime interesse i at holde hjemmesiden sikker og tilgængelig (artikel 6, stk. 1, litra f).
    - Vi sælger aldrig personoplysninger.
    - Derudover videregiver vi dem kun, når du beder om det, eller til en myndighed, når loven kræver det.
    - Skriv til {privacyEmail}, hvis du vil have en kopi.
    - Kun de medarbejdere, der har brug for det, har adgang til vores postkasser.
    - Når hjemmesiden eller vores praksis ændrer sig, retter vi denne side og dens dato.
    - Giv os 90 dage til at rette fejlen, før du offentliggør den.
    - Vi tager ingen retlige skridt mod dig, hvis din undersøgelse følger reglerne her.
    - Vi udbetaler ingen dusør, men krediterer dig gerne, hvis du ønsker det.
    - Vi tester intet, før ejeren har godkendt omfanget skriftligt.
    - Vilkårene er underlagt dansk ret, og tvister afgøres ved de danske domstole.
    - Databehandleraftale; Indgås, før vi begynder; Vores skabelon, eller vi bruger jeres
    - Derfor indgår vi en databehandleraftale, før vi får adgang.
    - Den beskriver jeres instruks, vores sikkerhedsforanstaltninger, jeres ret til at føre tilsyn og de underdatabehandlere, vi bruger.
    - Vi giver jer 30 dages varsel om en ny underdatabehandler, så I kan nå at gøre indsigelse.
    - Vi flytter dem ikke ud af EU/EØS og åbner dem heller ikke fra tredjelande.
    - Kun de medarbejdere, der er på opgaven, har adgang, og de logger ind med en fysisk sikkerhedsnøgle.
    - Vi bekræfter sletningen skriftligt.
    - Før vi ansætter nogen, kontrollerer vi identitet, referencer og straffeattest.
    - Alle underskriver en tavshedserklæring, som også gælder efter ansættelsen.
    - I ved på forhånd, hvem der løser opgaven, og vi bruger kun underleverandører, hvis I har godkendt det skriftligt.
    - Vi flytter dem ikke ud af EU/EØS og åbner dem heller ikke fra lande udenfor.
  insurance:
    - Blandt andet OSCP, CISSP, CEH, CISM, GPEN og GXPN.
    - I tilbuddet står der, hvilke konsulenter der løser opgaven, og hvilke certificeringer de hver især har.
    - ISO 27001; Certificeret for alle ydelser; Certifikat og SoA-dokument
    - ISAE 3000; Type 2-erklæring hvert år; Den seneste erklæring, i fortrolighed
    - D-mærket; Har vi ikke; Se de to punkter ovenfor
    - Sikkerhedsgodkendelse; Alle er baggrundstjekket, og nogle er sikkerhedsgodkendt; Bekræftelse for hver konsulent
    - Ansvarsforsikring; 20 mio. kr. om året; Forsikringscertifikat
    - SKI-rammeaftaler; Ikke leverandør i øjeblikket; Et tilbud, direkte eller i et udbud
    - Vores ISO 27001-certifikat dækker test, overvågning, incident response og uddannelse samt det kontor og de systemer, vi arbejder fra.
    - Hvert år afgiver en uafhængig revisor en ISAE 3000-erklæring om vores behandling af personoplysninger for kunder.
    - Den er af type 2 og viser altså, om kontrollerne har virket hele året.
    - I får hele erklæringen, også eventuelle bemærkninger.
    - Vi har ikke D-mærket.
    - Indgår det i jeres udbud, kan I få en oversigt, der sammenholder mærkets kriterier med vores reviderede kontroller.
    - Flere af vores konsulenter er sikkerhedsgodkendt til opgaver for myndigheder.
    - Vores professionelle ansvarsforsikring dækker op til 20 mio. kr. om året og omfatter udtrykkeligt aftalte sikkerhedstest og incident response.
    - Vi er ikke på en SKI-rammeaftale i øjeblikket.
    - Vi giver tilbud direkte, byder på udbud og kan indgå som navngiven underleverandør hos jeres nuværende leverandør.
    - Vi fakturerer elektronisk til jeres EAN-nummer.
    - Sikkerhedsgodkendelse; Alle er baggrundstjekket, og nogle er godkendt; Bekræftelse for hver konsulent
  retention:
    - Vi sletter en ansøgning {applicationsKeptFor} efter vores beslutning, medmindre du giver samtykke til, at vi gemmer den et år mere (artikel 6, stk. 1, litra a).
    - Fører henvendelsen ikke til en opgave, sletter vi oplysningerne efter 12 måneder.
    - Vi sletter oplysningerne tre år efter, at opgaven er afsluttet.
    - Vi opbevarer fakturaer og andet regnskabsmateriale i fem år fra udgangen af regnskabsåret.
    - Vi sletter en ansøgning seks måneder efter vores beslutning, medmindre du giver samtykke til, at vi gemmer den et år mere (artikel 6, stk. 1, litra a).
    - Vi sletter dine oplysninger 12 måneder efter, at sagen er lukket.
    - De slettes inden for 30 dage.
    - Adgangskoder og hashværdier; Når opgaven slutter
    - Dokumentation og noter fra test; 90 dage efter rapporten eller gentesten
    - Logs fra overvågning; Efter 12 måneder
    - Rapporter; Efter 3 år eller før, hvis I beder om det
    - Kopier fra it-efterforskning; Når I melder, at sagen er afsluttet
  providers:
    - Vores leverandører af hosting, e-mail og bogføring ({processors}) behandler dem efter vores instruks og i henhold til databehandleraftaler, og vores revisor ser regnskabsmaterialet.
    - Vores leverandører af hosting, e-mail og bogføring behandler dem efter vores instruks og i henhold til databehandleraftaler, og vores revisor ser regnskabsmaterialet.
    - Vores leverandører af hosting og e-mail er amerikanske, så logs og mails kan blive overført til USA, som er et tredjeland uden for EU/EØS.
    - Er leverandøren certificeret under EU-US Data Privacy Framework, sker det på grundlag af Europa-Kommissionens tilstrækkelighedsafgørelse, og ellers på grundlag af Kommissionens standardkontraktbestemmelser.
    - Opbevaring af data; I Danmark med backup i EU; Liste over underdatabehandlere
    - Beviser, logs og rapporter opbevares krypteret i Danmark med backup i et andet EU-land.
    - Vores leverandører af hosting og e-mail er amerikanske, så logs og mails kan blive overført til USA, altså ud af EU/EØS.
  updated:
    - 'Senest opdateret: 24. maj 2025'
  jobs:
    - Du arbejder sammen med en makker, og en kollega læser hver rapport igennem.
    - Vi betaler kurser, eksamener og tid i vores lab, og det hele ligger i arbejdstiden.
    - Arbejd hjemme eller på kontoret.
    - Vagtuger planlægges i god tid og afspadseres.
    - Du kan avancere ved at gå i dybden med dit fag.
    - Hver uge mødes vi og gennemgår, hvad der virkede, og hvad vi overså.
    - Svar inden for fem arbejdsdage
    - En kommende kollega læser din ansøgning.
    - Du hører fra os uanset udfaldet.
    - En halv time på video og derefter to timer sammen ved et øvesystem.
    - Der er ingen hjemmeopgave.
    - En beslutning inden for tre uger
    - Du får et jobtilbud eller en begrundelse.
    - Vi læser alle ansøgninger, også de uopfordrede.
    - Du arbejder sammen med en makker, og de fleste opgaver varer en uge eller to.
    - Vi beder om at se din straffeattest, før du begynder, og nogle kunder kræver en sikkerhedsgodkendelse.
    - 37 timer om ugen, pension og seks ugers ferie.
    - Ti arbejdsdage om året til kurser og tid i vores lab.
    - Vi betaler dine eksamener.
    - En plads på kontoret i {city} og mulighed for at arbejde hjemme.
    - Regn med cirka fire dage om måneden ude hos kunderne.
    - Du hører fra os inden for fem arbejdsdage.
    - Derefter taler vi sammen en halv time på video og bruger to timer sammen på et øvesystem.
    - Undersøg rigtige alarmer sammen med en erfaren analytiker 15 timer om ugen, når det passer med dit studie.
    - De første to måneder løser du alle sager sammen med en erfaren analytiker.
    - Derefter får du dine egne, og en kollega godkender alle indgreb i kundernes systemer.
    - Du har aldrig vagten alene, og du skal ikke arbejde om natten.
    - Du kommer til at se kundernes data, så vi beder om en straffeattest og en tavshedserklæring, før du begynder.
    - Cirka 15 timer om ugen på timeløn, fordelt på to dage, der passer med dit skema.
    - 'body: Fri til eksamen.'
    - En mentor og en plads hos teamet i {city}.
    - Mulighed for at skrive speciale hos os med data fra vores lab.
  firm:
    - '{brand} arbejder nu udelukkende med awareness samt defensiv og offensiv sikkerhed.'
    - Efter en strategisk udskillelse fra vores søsterkoncern arbejder {brand} udelukkende med awareness samt defensiv og offensiv sikkerhed.
    - Et dansk, leverandøruafhængigt cybersikkerhedsfirma.
    - Det første møde er gratis.
    - En penetrationstest tager typisk 1–2 uger, afhængigt af antallet af systemer og brugerroller.
    - Vi er leverandøruafhængige og får ingen provision.
    - Vi sælger ingen produkter, så I kan stole på vores råd.
    - 'statistics.value: 85+'
    - 'statistics.value: 200+'
    - 'statistics.value: 15+'
    - 'statistics.value: 20+'
    - Vi videresælger intet og får ingen provision.
    - Skriftlige regler, navngivne konsulenter og en kvalitetssikret rapport.
    - Begynd med et gratis møde
    - En halv time med en konsulent.
    - Den konsulent, der afgrænser jeres opgave, løser den også og forklarer resultatet.
    - I kender navnet, før vi går i gang.
    - Begge løser stadig kundeopgaver, og hver rapport bliver læst af en af dem.
    - Angribere og forsvarere deler kontor og lærer af hinandens sager.
    - 'additional.count: +8'
    - Fra 60.000 kr. ekskl. moms
    - Uafhængig sikkerhedstest, overvågning og træning fra Danmark.
    - Uafhængig cybersikkerhed i Danmark
    - Uafhængig cybersikkerhed · Danmark
    - 'reasons.items.title: Leverandøruafhængige'
    - Book et gratis møde
    - Vi er leverandøruafhængige, så rådet kan godt være at bruge en licens, I allerede har.
    - Vi overvåger, opdager og håndterer hændelser.
    - Vi holder øje med jeres systemer, træder til, når det er gået galt, og rådgiver jer i hverdagen.

# The titles of the sample's services, by their id.
services:
  ad-review: [Gennemgang af Active Directory]
  assessment: [Modenhedsvurdering]
  assume-breach: [Assume breach]
  attack-surface: [Angrebsflade og OSINT]
  awareness-360: [Awareness 360]
  breakout-assessment: [Breakout-test]
  build-review: [Gennemgang af standardopsætning]
  consultancy: [Sikkerhedsrådgivning]
  darkweb-credential-monitoring: [Overvågning af dark web]
  entra-id: [Gennemgang af Entra ID]
  gap-analysis: [Gap-analyse]
  incident: [Incident response]
  infrastructure-review: [Gennemgang af infrastruktur]
  investigation: [It-efterforskning]
  mdr: [Managed detection and response]
  network-penetration: [Penetrationstest af netværk]
  password-audit: [Analyse af adgangskoder]
  penetration: [Penetrationstest]
  phishing: [Phishing-simulering]
  physical-breach: [Fysisk sikkerhedstest]
  purple-teaming: [Purple teaming]
  redteam: [Red teaming]
  security-review: [Sikkerhedsgennemgang]
  smishing: [Smishing-simulering]
  training: [Uddannelse i it-sikkerhed]
  tscm: [Aflytningssikring (TSCM)]
  vulnerability-scan: [Sårbarhedsscanning]
  war-lab-exercise: [Beredskabsøvelse (war lab)]
  web-app: [Test af webapplikationer]
  wireless: [Test af trådløse netværk]
