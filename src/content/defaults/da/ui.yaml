# Tæller ikke med, når ydelser sammenlignes for at finde de relaterede.
commonWords: >-
  alle alt andet andre blev blive bliver både dem den denne der deres det dette disse efter egen egne
  eller end for fordi fra får før gennem har have hos hvad hvem hver hvilke hvilken hvis hvor hvordan
  hvorfor ikke ind jer jeres kan kun med men mens mere mest mod nogle når også over samme sig skal som
  til uden under var ved vil vores være

# Omkring en side, der er skrevet i Markdown.
document:
  contents: På denne side
  draft: Kladde, ikke udgivet
  sample: Opdigtet eksempel

# Det, en skærmlæser kalder en karrusel og dens dele.
carousel:
  name: karrusel
  slide: dias

# Når en side eller en dialog er langsom eller udebliver.
connection:
  loading: Indlæser …
  title: Forbindelsen svigtede
  page: Siden kunne ikke hentes. Tjek din forbindelse, og prøv igen. Er du under angreb, så ring til os nu.
  dialog: Indholdet kunne ikke hentes. Tjek din forbindelse, og prøv igen.
  retry: Prøv igen
  stillDown: Der er stadig ingen forbindelse.
  back: Gå tilbage
  close: Luk

# Omkring meddelelsen fra site.yaml.
notice:
  label: Meddelelse
  dismiss: Luk meddelelsen
