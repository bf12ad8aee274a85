# Hold bannerets besked kort. En lang besked bliver det største, en telefon skal tegne på siden.
banner:
  label: Privatlivsvalg
  message: Ingen cookies her. Må vi bruge valgfri lagring? Du kan altid fortryde.
  acceptAll: Tillad alt
  necessaryOnly: Kun nødvendig
  preferences: Tilpas
  dismiss: Luk

dialog:
  title: Privatlivs­valg
  description: I dag bruger hjemmesiden kun nødvendig lagring. Dit valg afgør, hvad den må bruge, hvis det ændrer sig.
  save: Gem mit valg
  cancel: Annullér
  close: Luk
  categories:
    necessary:
      title: Nødvendig
      description: Husker dette valg. Indtil du lukker fanen, gemmes også dine svar og kladder i formularer, hvor langt du er nået på sider og i karruseller, og om du har lukket en meddelelse. Altid slået til.
    functional:
      title: Funktionel
      description: Vil i givet fald huske indstillinger, fx sprog, fra besøg til besøg.
    analytics:
      title: Statistik
      description: Vil i givet fald tælle besøg, så vi kan se, hvilke sider der gør gavn.
    marketing:
      title: Markedsføring
      description: Vil i givet fald fortælle os, hvilken annonce der førte dig hertil.
