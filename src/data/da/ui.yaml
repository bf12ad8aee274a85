# Teksterne omkring hver side: menulinjen, sidefoden og fejlsiderne.
navigation:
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
  contactInMenu: Book et gratis møde

footer:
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
        - label: Eksempel på en rapport
          href: /example-report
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
        - label: Rapportér en sårbarhed
          href: /security
  copyright: © {year} {legalName}. Alle rettigheder forbeholdes.
  registration: CVR-nr. {cvr}.
  legalLinks:
    - label: Privatlivs­politik
      href: /privacy-policy
    - label: Vilkår for brug
      href: /terms
    - label: Cookies og lagring
      href: /privacy-policy#privacy-preferences

lines:
  awareness: Awareness
  defensive: Defensiv
  offensive: Offensiv
