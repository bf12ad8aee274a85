# Kategorierne af ydelser i den rækkefølge, de har i menuen og på fanerne på siden med ydelser.
# En ydelse kommer med i en kategori, når kategoriens id står som `category` i ydelsens egen fil.

- id: assessments
  name: Sikkerheds­test
  description: >-
    Vi angriber et aftalt mål, fx en applikation, et netværk eller et låst skrivebord, og viser jer,
    hvilke svagheder der kan udnyttes, og hvordan I retter dem.

- id: advanced
  name: Avanceret sikkerhed
  description: >-
    Til jer, der har styr på det grundlæggende og vil vide, hvordan medarbejdere, bygninger og
    overvågning klarer sig mod en tålmodig og målrettet angriber.

- id: managed
  name: Managed services
  description: >-
    Vi holder øje med jeres systemer, træder til, når det er gået galt, og rådgiver jer i hverdagen.
    På fast aftale eller i en enkelt sag.

- id: training
  name: Træning og uddannelse
  description: >-
    Kampagner, simuleringer og kurser, der lærer medarbejderne at genkende et angreb og sige til i
    tide. Resultaterne kan I følge over tid.

- id: identity
  name: Identitet og adgang
  description: >-
    Det er ofte lettere at logge ind med en andens konto end at bryde ind. Vi undersøger, hvor jeres
    brugerstyring og adgangskoder gør det muligt.

- id: other
  name: Andre ydelser
  description: >-
    Gennemgange, hvor vi med fuld indsigt vurderer jeres systemers design og opsætning, og øvelser,
    hvor I prøver kræfter med en krise.
