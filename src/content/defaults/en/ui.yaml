# Left out when services are compared, to find the related ones.
commonWords: >-
  about after all also and any are because been before both but can could does each for from had has have how into its may more most not only other our out over own same should some such than that the their them then there these they this those through was were what when where whether which while who why will with would you your

# Around a page that is written in Markdown.
notLaunched: This site is not launched yet, so do not rely on what it says.

document:
  contents: On this page
  draft: Draft, not published
  sample: Invented sample

# What a screen reader calls a carousel and its parts.
carousel:
  name: carousel
  slide: slide
  previous: Previous slide
  next: Next slide
  position: '{number} of {count}'

# When a page or a dialog is slow, or does not arrive.
connection:
  loading: Loading…
  title: The connection failed
  page: This page could not be fetched. Check your connection and try again. If you are under attack, call us now.
  dialog: This could not be opened. Check your connection and try again.
  retry: Try again
  stillDown: There is still no connection.
  back: Go back
  close: Close

# Around the notice of site.yaml.
notice:
  label: Notice
  dismiss: Dismiss the notice

navigation:
  skip: Skip to content
  label: Main
  services: Services
  allServices: View All Services
  contactInBar: Talk to an Expert
  contactInDrawer: Contact Us
  emergency: Under Attack?
  search: Search
  menu: Menu
  closeMenu: Close menu

footer:
  label: Site links
  contacts: Contacts
  twitter: X (Twitter)
  linkedin: LinkedIn
  newTab: (opens in a new tab)
  # Shown for as long as any entry is marked as a sample.
  sampleNotice: The company, people and quotes on this site are samples.
  preferences: Privacy Preferences

notFound:
  suggestion: Were you looking for this?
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
