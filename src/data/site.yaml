# The company's details. They stand here only: other files refer to them as {brand}, {email} and so on.
# The version of this folder's format. Leave it as it is.
format: 4
# Remove the next line when you put in your own company. Until then, the tests expect the sample.
sample: true

brand: Fyrkat Security
# To show an image in place of the ring and the name, put it in src/data/images and name it here.
# logo: logo.png
# If that one cannot be seen on the dark theme, give a light version too.
# logoOnDark: logo-white.png
# A square picture for the browser's tab, a phone's home screen, link previews and beside the name.
# icon: icon.png
# The bar, the top of each page and the footer are dark, unless you ask for light.
# theme: light
# In quotes: the brand's colour for buttons, links and backgrounds, and one for each service line.
# colours:
#   brand: '#0b6b3a'
#   awareness: '#f2c46d'
#   defensive: '#7cd4f5'
#   offensive: '#c0a8ff'
# Your own typeface, from the folder fonts: one variable font, or a file for each weight.
# fonts:
#   text: [Firm-Regular.woff2, Firm-Bold.woff2]
#   headings: FirmDisplay.ttf
# Replace a drawing with a picture, or remove it with "none". The drawings of the service lines
# go with the ring, and each line can be given a picture by its name.
# artwork:
#   fortress: office.jpg
#   ring: none
#   defensive: night-shift.jpg
# The first language is at the root of the site. Each has a folder beside this file.
languages: [en, da]
# A text here is one for all languages, or one for each.
tagline:
  en: Independent security testing, defence and training from Denmark.
  da: Uafhængig sikkerhedstest, overvågning og træning fra Danmark.
url: https://fyrkat.example
legalName: Fyrkat Security ApS
cvr: '00000000'
copyrightYear: 2025

# With true, the front page is the "Coming soon" page.
comingSoon: false

# A notice on every page, of at most 160 characters. The link and the last day are optional.
# notice:
#   text:
#     en: We are at the conference this week.
#     da: Vi er på konference i denne uge.
#   link: /contact
#   lastDay: 2027-05-14

emails:
  primary: hello@fyrkat.example
  support: support@fyrkat.example
  careers: careers@fyrkat.example
  privacy: privacy@fyrkat.example
  # Vulnerability reports go to the primary address, unless you name another.
  # security: security@company.dk

phones:
  primary: '+45 00 00 00 00'
  # The number to try when the hotline does not answer.
  fallback: '+45 00 00 00 01'

hotline:
  # When it is staffed, in your own words: { en: Weekdays 8 to 22, da: Hverdage 8 til 22 }
  hours: 24/7
  # What to do outside those hours.
  # otherwise:
  #   en: At other times, leave a message, and we call you back at 8.
  #   da: Læg ellers en besked, så ringer vi tilbage kl. 8.
  # Its own number and mailbox, if they are not the primary ones above.
  # phone: '+45 70 20 30 40'
  # email: soc@company.dk

# A page where visitors book a meeting. The contact page and every service link to it.
# booking: https://calendar.company.dk/meeting

office:
  street: Eksempelvej 0
  postalCode: '0000'
  city: Prøveby
  country: { en: Denmark, da: Danmark }
# To show the address in another form, write it out line by line.
# formattedAddress: |
#   Second floor, Gade 1
#   1000 By

social:
  twitter: https://x.com/
  linkedin: https://www.linkedin.com/

responseTimes:
  # Promised on the emergency page. Either onSite can be removed.
  hotline:
    initial: { en: 30 min, da: 30 min. }
    onSite: { en: 2 hours, da: 2 timer }
  # Stated in the contact page's FAQ.
  faq:
    remote: { en: 1 hour, da: 1 time }
    onSite: { en: 24 hours, da: 24 timer }

# What the privacy policy states. A number with a unit is written out in each language.
privacy:
  inquiriesKeptFor: 12 months
  clientDataKeptFor: 3 years
  applicationsKeptFor: 6 months
  logsKeptFor: 30 days
  processors: Eksempel Hosting, Eksempel Mail, Eksempel Regnskab

# A file in the files folder is published when a live page links to it, or when it is listed here.
# downloads: [brochure.pdf]
# Addresses of an earlier site, each with the page, file or https address that it leads to now.
# redirects:
#   /ydelser/rådgivning: /da/services/consultancy
#   /contact.php: /contact
#   /kategori/*: /da/insights
# Counts the visits of those who allow it. For Matomo, add its number for the site, as siteId: 1.
# analytics: { provider: plausible, url: https://plausible.io, keptFor: 24 months }
# Without visit counts the site has nothing optional to ask about, so the banner can be removed.
# consentBanner: false
# Makes browsers demand HTTPS on every subdomain too, for two years. One without it cannot be opened.
# hsts: { includeSubdomains: true }
# Your OpenPGP public key, to which the forms offer to encrypt. See docs/owners/encryption.md.
encryptionKey: files/pgp-key.asc
