# Your company's details. Other files refer to them as {brand}, {email} and so on.
# Replace every text that starts with "TODO:". `npm run check:launch` lists what is left.
# docs/owners/settings.md describes the other settings, such as your logo and colours.
format: 3

brand: 'TODO: Name'
# The first language is at the root of the site. Each has a folder beside this file.
languages: [en, da]
tagline:
  en: 'TODO: What you do, in one line.'
  da: 'TODO: Hvad I laver, på én linje.'
url: https://company.example
legalName: 'TODO: Registered name'
cvr: '00000000'
copyrightYear: 2026

emails:
  primary: hello@company.example

phones:
  # Also the emergency hotline.
  primary: '+45 00 00 00 00'

hotline:
  hours:
    en: 'TODO: When you answer'
    da: 'TODO: Hvornår I svarer'

office:
  street: 'TODO: Street and number'
  postalCode: 'TODO: Postcode'
  city: 'TODO: City'
  country: { en: Denmark, da: Danmark }
