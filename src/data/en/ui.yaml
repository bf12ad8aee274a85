# The words around every page: the navigation bar, the footer and the error screens.
navigation:
  skip: Skip to content
  label: Main
  services: Services
  allServices: View All Services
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
  contactInBar: Talk to an Expert
  contactInMenu: Schedule Free Consultation
  contactInDrawer: Contact Us
  emergency: Under Attack?
  search: Search
  menu: Menu
  closeMenu: Close menu

footer:
  label: Site links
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
  contacts: Contacts
  twitter: X (Twitter)
  linkedin: LinkedIn
  newTab: (opens in a new tab)
  copyright: © {year} {legalName}. All rights reserved.
  registration: CVR {cvr}.
  # Shown for as long as any entry is marked as a sample.
  sampleNotice: The company, people and quotes on this site are samples.
  legalLinks:
    - label: Privacy Policy
      href: /privacy-policy
    - label: Terms of Service
      href: /terms
    - label: Cookies & Storage
      href: /privacy-policy#privacy-preferences
  preferences: Privacy Preferences

lines:
  awareness: Awareness
  defensive: Defensive
  offensive: Offensive

carousel:
  previous: Previous slide
  next: Next slide
  position: '{number} of {count}'

notFound:
  page:
    title: Page not found
    description: Nothing lives at this address. It may be mistyped, or the page may have moved.
    action: Return to Homepage
  service:
    title: Service not found
    description: We have no service at this address. The catalogue lists all that we offer.
    action: Back to Services

error:
  title: Unexpected Application Error!
  description: This page could not be shown. Reload it to try again. If you are under attack, call us now.
  hotline: Emergency hotline
  home: Return to Homepage
