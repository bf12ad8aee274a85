# Teksterne omkring hver side: menulinjen, sidefoden og fejlsiderne.
navigation:
  skip: Gå til indhold
  label: Hovedmenu
  services: Ydelser
  allServices: Se alle ydelser
  buyerLinks:
    - label: NIS2-krav
      href: /nis2
    - label: Få et tilbud
      href: /quote
  about: Om os
  aboutLinks:
    - label: Teamet
      href: /team
    - label: Job
      href: /careers
  contactInBar: Spørg en ekspert
  contactInMenu: Book et gratis møde
  contactInDrawer: Kontakt os
  emergency: Under angreb?
  search: Søg
  menu: Menu
  closeMenu: Luk menuen

footer:
  label: Genveje
  groups:
    - title: Ydelser
      links:
        - label: Offensiv sikkerhed
          href: /services/penetration
        - label: Døgn­overvågning (MDR)
          href: /services/mdr
        - label: Awareness 360
          href: /services/awareness-360
        - label: Alle ydelser
          href: /services
        - label: NIS2-krav
          href: /nis2
        - label: Få et tilbud
          href: /quote
    - title: Virksomheden
      links:
        - label: Teamet
          href: /team
        - label: Job
          href: /careers
        - label: Kontakt os
          href: /contact
        - label: Tillid og dokumentation
          href: /trust
        - label: Akuttelefon
          href: /emergency
        - label: Indberet en sårbarhed
          href: /security
  contacts: Kontakt
  twitter: X (Twitter)
  linkedin: LinkedIn
  newTab: (åbner i en ny fane)
  copyright: © {year} {legalName}. Alle rettigheder forbeholdes.
  registration: CVR-nr. {cvr}.
  # Vises, så længe noget er markeret som eksempel med "sample".
  sampleNotice: Virksomheden, personerne og citaterne på hjemmesiden er opdigtede eksempler.
  legalLinks:
    - label: Privatlivs­politik
      href: /privacy-policy
    - label: Vilkår for brug
      href: /terms
    - label: Cookies og lagring
      href: /privacy-policy#privacy-preferences
  preferences: Privatlivs­valg

lines:
  awareness: Awareness
  defensive: Defensiv
  offensive: Offensiv

carousel:
  previous: Vis forrige
  next: Vis næste
  position: '{number} af {count}'

notFound:
  page:
    title: Siden findes ikke
    description: Der er ingen side på denne adresse. Måske er den stavet forkert, eller også er siden flyttet.
    action: Gå til forsiden
  service:
    title: Ydelsen findes ikke
    description: Vi har ingen ydelse på denne adresse. I oversigten kan du se alt, hvad vi tilbyder.
    action: Se alle ydelser

error:
  title: Der opstod en uventet fejl
  description: Siden kunne ikke vises. Prøv at indlæse den igen. Er du under angreb, så ring til os nu.
  hotline: Akuttelefon
  home: Gå til forsiden
