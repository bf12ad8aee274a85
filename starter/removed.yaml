# A new site is the sample in src/data, without its entries that say "sample: true", and without these.

# Files and folders in each language. Links to them go too.
files: [insights, roles, pages/example-report.md]

# Fields, by their file. The entries of a list count from 0.
fields:
  pages/contact.yaml: [details.support]
  pages/emergency.yaml: [responseTimes.1]
  pages/home.yaml: [reasons.items.2]
  pages/team.yaml: [groups]
  services/assume-breach.yaml: [body]
  services/web-app.yaml: [body, price, contact]
