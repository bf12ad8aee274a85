# Teksten beskriver hjemmesiden, som den er bygget. Tilføjer I et script, skal den rettes.
# Slettefrister og leverandører kommer fra "privacy" i site.yaml. Hold resten op mod jeres egen praksis
# og jeres aftaler. Et punkt med "when" vises kun, når den funktion er slået til.
slug: privatlivspolitik
meta:
  title: Privatlivspolitik
  description: Hvad hjemmesiden gemmer i din browser i stedet for cookies, og hvad {brand} gør med en henvendelse eller en ansøgning.
  keywords: [persondata, persondatapolitik, cookiepolitik]

hero:
  eyebrow: Jura
  title: Privatlivs­politik
  lead: Vi ved først, hvem du er, når du selv skriver eller ringer.

summary:
  - text: Hjemmesiden sætter ingen cookies og sporer dig ikke, og dens formularer sender ingenting.
    when: no-visit-counts

updated: 'Senest opdateret: 24. maj 2025'

sections:
  - id: information-we-collect
    title: Oplysninger, vi indsamler
    paragraphs:
      - '{legalName} (CVR-nr. {cvr}), {address}, er dataansvarlig for de personoplysninger, der er beskrevet her.'
      - Hverken loven eller en aftale forpligter dig til at give os oplysninger. Men uden de nødvendige oplysninger kan vi ikke svare dig, give et tilbud, indgå en aftale eller vurdere en ansøgning, og ingen side kan vises uden en IP-adresse.
    points:
      - title: Person­oplysninger
        description: Formularerne gør kun en mail klar i dit eget mailprogram, og det, du skriver, bliver på din enhed, indtil du sender den. Derefter modtager vi mailens indhold, fx navn, kontaktoplysninger, besked, profillink og cv. Åbner du en kladde i Gmail eller Outlook, går teksten til Google eller Microsoft.
      - title: Oplysninger, der indsamles automatisk
        description: For at kunne vise en side modtager vores hostingleverandør din IP-adresse, navnet på din browser og sidens adresse og kan gemme dem i sine logs. Søgninger på hjemmesiden foregår i din browser.

  - id: privacy-preferences
    title: Dine valg og lagring i browseren
    paragraphs:
      - Hjemmesiden gemmer nogle få ting i din browser og sender ingen af dem til os. Du kan altid ændre dit valg eller trække det tilbage, enten her eller nederst på enhver side.
    points:
      - title: Nødvendig
        description: Når du har truffet et privatlivsvalg, gemmes det i browserens lokale lager (local storage) som user_site_preferences, indtil du ændrer det eller rydder hjemmesidens data. Sessionslageret (session storage) gemmer svar, trin og mailkladde for hver formular, også dine noter om en hændelse, så længe fanen findes. Gendanner browseren en lukket fane, følger de med, så brug formularens sletteknap for at være sikker på, at de er væk. Indtil du lukker fanen, husker det også, hvor langt du er nået på siden og i hver karrusel, og om du har lukket en meddelelse på hjemmesiden. Er lageret blokeret eller fuldt, gælder dit valg kun i den åbne fane, og dine svar ligger kun i hukommelsen.
      - title: Funktionel
        description: Vil i givet fald huske indstillinger fra besøg til besøg. Bruges ikke i dag.
      - title: Statistik
        when: no-visit-counts
        description: Vil i givet fald tælle besøg på hver side. Bruges ikke i dag.
      - title: Statistik
        when: visit-counts
        description: Grundlaget er dit samtykke (artikel 6, stk. 1, litra a).
      - title: Markedsføring
        description: Vil i givet fald måle virkningen af annoncer. Bruges ikke i dag.

  - id: how-we-use-your-information
    title: Sådan bruger vi dine oplysninger
    paragraphs:
      - Ved hvert formål angiver vi retsgrundlaget i databeskyttelsesforordningen (GDPR), og hvor længe vi opbevarer oplysningerne. Vi træffer ingen automatiske afgørelser om dig og bruger ikke profilering.
    points:
      - title: Henvendelser og noter om hændelser
        description: Vi bruger dem til at svare dig og forberede den opgave, du beder om. Grundlaget er vores legitime interesse i at svare dem, der kontakter os (artikel 6, stk. 1, litra f), eller forberedelsen af en aftale, hvis du selv er kunden (artikel 6, stk. 1, litra b). Fører henvendelsen ikke til en opgave, sletter vi oplysningerne efter {inquiriesKeptFor}. Vi skriver dig ikke på en mailliste.
      - title: Ønsker om tilbud
        when: quotes
        description: Vi bruger dine svar til at afgrænse og prissætte opgaven. Grundlaget og opbevaringstiden er de samme som for en henvendelse.
      - title: Opgaver for kunder
        description: Vi bruger kontaktoplysninger og korrespondance til at løse opgaven. Grundlaget er vores legitime interesse i at opfylde og dokumentere aftalen med din organisation (artikel 6, stk. 1, litra f) eller selve aftalen, hvis den er indgået med dig (artikel 6, stk. 1, litra b). Vi sletter oplysningerne {clientDataKeptFor} efter, at opgaven er afsluttet. Personoplysninger i en kundes systemer behandler vi efter kundens instruks og i henhold til en databehandleraftale.
      - title: Bogføring
        description: Vi opbevarer fakturaer og andet regnskabsmateriale i fem år fra udgangen af regnskabsåret. Grundlaget er vores retlige forpligtelse efter bogføringsloven (artikel 6, stk. 1, litra c).
      - title: Job­ansøgninger
        when: applications
        description: Kun de, der er med til at ansætte, læser dem. Grundlaget er forberedelsen af en ansættelsesaftale, som du beder om ved at søge (artikel 6, stk. 1, litra b). Vi sletter en ansøgning {applicationsKeptFor} efter vores beslutning, medmindre du giver samtykke til, at vi gemmer den et år mere (artikel 6, stk. 1, litra a).
      - title: Ind­beretninger af sårbarheder
        description: Vi bruger dem til at rette fejlen og svare dig. Grundlaget er vores legitime interesse i at sikre vores systemer (artikel 6, stk. 1, litra f). Vi sletter dine oplysninger {inquiriesKeptFor} efter, at sagen er lukket.
      - title: Hosting­leverandørens logs
        description: De bruges til at finde fejl og standse misbrug. Grundlaget er vores legitime interesse i at holde hjemmesiden sikker og tilgængelig (artikel 6, stk. 1, litra f). De slettes inden for {logsKeptFor}.

  - id: sharing-your-information
    title: Hvem vi deler dine oplysninger med
    paragraphs:
      - Vi sælger aldrig personoplysninger. Vores leverandører af hosting, e-mail og bogføring ({processors}) behandler dem efter vores instruks og i henhold til databehandleraftaler, og vores revisor ser regnskabsmaterialet. Derudover videregiver vi dem kun, når du beder om det, eller til en myndighed, når loven kræver det.
      - Vores leverandører af hosting og e-mail er amerikanske, så logs og mails kan blive overført til USA, som er et tredjeland uden for EU/EØS. Er leverandøren certificeret under EU-US Data Privacy Framework, sker det på grundlag af Europa-Kommissionens tilstrækkelighedsafgørelse, og ellers på grundlag af Kommissionens standardkontraktbestemmelser. Skriv til {privacyEmail}, hvis du vil have en kopi.

  - id: your-rights
    title: Dine rettigheder
    paragraphs:
      - Du kan bede om indsigt i de oplysninger, vi har om dig, om at få dem rettet eller slettet og om at få behandlingen begrænset. Du kan også bede om at få de oplysninger, du selv har givet os, i et maskinlæsbart format, så du kan tage dem med dig.
      - Du kan til enhver tid gøre indsigelse mod en behandling, der bygger på vores legitime interesse.
      - Du kan til enhver tid trække et samtykke tilbage. Det berører ikke lovligheden af den behandling, der allerede er sket.
      - Du kan klage til Datatilsynet, uanset om du har skrevet til os først.
    links:
      - label: Datatilsynet
        href: https://www.datatilsynet.dk/

  - id: data-security
    title: Datasikkerhed
    paragraphs:
      - Hjemmesiden består af statiske filer, der leveres over HTTPS, og har hverken brugerkonti eller database. Kun de medarbejdere, der har brug for det, har adgang til vores postkasser. Almindelig e-mail er ikke krypteret hele vejen, så undlad at skrive adgangskoder og andre hemmeligheder.

  - id: changes
    title: Ændringer af politikken
    paragraphs:
      - Når hjemmesiden eller vores praksis ændrer sig, retter vi denne side og dens dato. Vi gemmer kun mere end det nødvendige i din browser i de kategorier, du har tilladt.

  - id: contact
    title: Kontakt os
    paragraphs:
      - Skriv til os, hvis du har spørgsmål til politikken eller vil gøre brug af dine rettigheder.
    links:
      - label: '{privacyEmail}'
        href: mailto:{privacyEmail}
