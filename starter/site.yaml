# Your company's details. Other files refer to them as {brand}, {email} and so on.
# Replace every text that starts with "TODO:". `npm run check:launch` lists what else is left.
format: 4
# Until this is true, every page says that the site is not launched, and search engines are kept out.
launched: false

brand: 'TODO: Name'
# Your first letter stands beside the name, until you add a logo.
monogram: true
# The first language is at the root of the site. Each has a folder beside this file.
languages: [en, da]
tagline:
  en: 'TODO: Whom you help, and with what.'
  da: 'TODO: Hvem I hjælper, og med hvad.'
url: https://company.example
legalName: 'TODO: Registered name'
cvr: '00000000'
copyrightYear: 2026

emails:
  primary: hello@company.example

phones:
  # Also the emergency hotline.
  primary: '+45 00 00 00 00'

office:
  street: 'TODO: Street and number'
  postalCode: 'TODO: Postcode'
  city: 'TODO: City'
  country: { en: Denmark, da: Danmark }

# The site's texts state these. Write your own, and remove the # signs.
# hotline:
#   hours: { en: Weekdays 8 to 22, da: Hverdage 8 til 22 }
# responseTimes:
#   hotline: { initial: 1 hour }
# privacy:
#   inquiriesKeptFor: 12 months
#   clientDataKeptFor: 3 years
#   applicationsKeptFor: 6 months
#   logsKeptFor: 30 days
#   processors: Cloudflare, Microsoft, Dinero
