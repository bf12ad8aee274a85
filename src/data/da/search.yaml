# Søgevinduet. Søgningen læser hele teksten på hver side og sidens søgeord.
label: Søg
placeholder: Søg i ydelser og sider
close: Luk søgning
count: 'Resultater: {count}'
noMatch: Søgningen gav ingen resultater. Måske kender en af vores konsulenter svaret.
contact: Kontakt os
contactDescription: Beskriv problemet med egne ord.
kinds:
  service: Ydelse
  page: Side
  question: FAQ
# Vises, før der er skrevet noget.
suggestions:
  - /emergency
  - /services/penetration
  - /services/mdr
  - /nis2
  - /quote
