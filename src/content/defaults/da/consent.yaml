banner:
  label: Privatlivsvalg
  acceptAll: Tillad alt
  necessaryOnly: Kun nødvendig
  preferences: Tilpas
  dismiss: Luk

dialog:
  title: Privatlivs­valg
  save: Gem mit valg
  cancel: Annullér
  close: Luk
  categories:
    necessary:
      title: Nødvendig
    functional:
      title: Funktionel
    analytics:
      title: Statistik
    marketing:
      title: Markedsføring

# Vises kun, når site.yaml har "analytics".
analytics:
  banner: Må vi bruge {provider} til at tælle besøg? Du kan altid fortryde.
  dialog: Besøg tælles kun, hvis du tillader det. Du kan altid ændre dit valg.
  category: Tæller sidevisninger og åbnede mailkladder med {provider} på {host}, så vi kan se, hvilke sider der gør gavn. Det, du skriver, sendes aldrig, og siden om hjælp ved cyberangreb tælles ikke med.
  policyLead: Hvis du tillader det, tæller hjemmesiden besøg med {provider}. Det, du skriver i en formular, indgår aldrig.
  policy: Med dit samtykke tæller vi besøg med {provider} på {host} for at se, hvilke sider der gør gavn. Din browser oplyser da, hvilken side du er på, eventuelle kampagnekoder i dens adresse, hvilken hjemmeside du kom fra, og at en formular har åbnet en mailkladde. Din IP-adresse og din browsers navn og sprog følger med. Det, du skriver eller søger efter, sendes aldrig, og siden om hjælp ved cyberangreb tælles ikke med. Hvilken tjeneste du blev oplyst om, og hvornår du valgte, gemmes i browserens lokale lager som user_site_consent.
  recipient: Tællingerne modtages og gemmes af {provider} på {host}.
  retention: De opbevares i {keptFor}.
