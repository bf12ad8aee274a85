meta:
  title: Viden
  description: Artikler, kundecases og varsler fra konsulenterne hos {brand}.
hero:
  eyebrow: Viden
  title: Erfaringer fra arbejdet
  lead: Hvad vi finder, hvordan vi leder, og hvad I selv kan tjekke.
# I menuen.
link: Viden
filter: Type af indlæg
all: Alle
kinds:
  article: { one: Artikel, many: Artikler }
  case: { one: Case, many: Cases }
  advisory: { one: Varsel, many: Varsler }
about: 'Om {service}'
feed: Følg med via feed
back: Alle indlæg
by: Af {author}
# Overskrifter på forsiden, på en ydelses side og under et indlæg.
latest: Seneste indlæg
forService: Artikler og cases
services: Det kan vi hjælpe med
closing:
  title: Har I et spørgsmål?
  description: Skriv til os, så svarer en konsulent.
  action: Spørg en ekspert
