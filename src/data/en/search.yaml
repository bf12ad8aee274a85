# The search dialog. It reads the whole text of every page, and the keywords of each.
label: Search
placeholder: Search services and pages
close: Close search
count: 'Results: {count}'
noMatch: Nothing matches that. A consultant may still know the answer.
contact: Contact Us
contactDescription: Describe the problem in your own words.
kinds:
  service: Service
  page: Page
  question: FAQ
# Shown before anything is typed.
suggestions:
  - /emergency
  - /services/penetration
  - /services/mdr
  - /nis2
  - /quote
