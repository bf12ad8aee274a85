# Tæller ikke med, når ydelser sammenlignes for at finde de relaterede.
commonWords: >-
  alle alt andet andre blev blive bliver både dem den denne der deres det dette disse efter egen egne eller end for fordi fra får før gennem har have hos hvad hvem hver hvilke hvilken hvis hvor hvordan hvorfor ikke ind jer jeres kan kun med men mens mere mest mod nogle når også over samme sig skal som til uden under var ved vil vores være

# Omkring en side, der er skrevet i Markdown.
notLaunched: Hjemmesiden er ikke lanceret endnu, så indholdet er foreløbigt.

document:
  contents: På denne side
  draft: Kladde, ikke udgivet
  sample: Opdigtet eksempel

# Det, en skærmlæser kalder en karrusel og dens dele.
carousel:
  name: karrusel
  slide: dias
  previous: Vis forrige
  next: Vis næste
  position: '{number} af {count}'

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

navigation:
  skip: Gå til indhold
  label: Hovedmenu
  services: Ydelser
  allServices: Se alle ydelser
  contactInBar: Spørg en ekspert
  contactInDrawer: Kontakt os
  emergency: Under angreb?
  search: Søg
  menu: Menu
  closeMenu: Luk menuen

footer:
  label: Genveje
  contacts: Kontakt
  twitter: X (Twitter)
  linkedin: LinkedIn
  newTab: (åbner i en ny fane)
  # Vises, så længe noget er markeret som eksempel med "sample".
  sampleNotice: Virksomheden, personerne og citaterne på hjemmesiden er opdigtede eksempler.
  preferences: Privatlivs­valg

notFound:
  suggestion: Ledte du efter denne side?
  page:
    title: Siden findes ikke
    description: Der er ingen side på denne adresse. Måske er den stavet forkert, eller også er siden flyttet.
    action: Gå til forsiden
  service:
    title: Ydelsen findes ikke
    description: Vi har ingen ydelse på denne adresse. I oversigten kan du se alt, hvad vi tilbyder.
    action: Se alle ydelser

error:
  title: Der opstod en uventet fejl
  description: Siden kunne ikke vises. Prøv at indlæse den igen. Er du under angreb, så ring til os nu.
  hotline: Akuttelefon
  home: Gå til forsiden
