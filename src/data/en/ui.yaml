# The words around every page: the navigation bar, the footer and the error screens.
navigation:
  buyerLinks:
    - label: NIS2 map
      href: /nis2
    - label: Request a quote
      href: /quote
  about: About us
  aboutLinks:
    - label: The Team
      href: /team
    - label: Careers
      href: /careers
  contactInMenu: Schedule Free Consultation

footer:
  groups:
    - title: Services
      links:
        - label: Offensive security
          href: /services/penetration
        - label: Detection and response
          href: /services/mdr
        - label: Awareness 360
          href: /services/awareness-360
        - label: All services
          href: /services
        - label: NIS2 map
          href: /nis2
        - label: Example report
          href: /example-report
        - label: Request a quote
          href: /quote
    - title: Company
      links:
        - label: The Team
          href: /team
        - label: Careers
          href: /careers
        - label: Contact Us
          href: /contact
        - label: Trust and assurance
          href: /trust
        - label: Emergency hotline
          href: /emergency
        - label: Report a vulnerability
          href: /security
  copyright: © {year} {legalName}. All rights reserved.
  registration: CVR {cvr}.
  legalLinks:
    - label: Privacy Policy
      href: /privacy-policy
    - label: Terms of Service
      href: /terms
    - label: Cookies & Storage
      href: /privacy-policy#privacy-preferences

lines:
  awareness: Awareness
  defensive: Defensive
  offensive: Offensive
