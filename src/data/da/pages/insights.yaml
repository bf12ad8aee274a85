slug: viden
meta:
  description: Artikler, kundecases og varsler fra konsulenterne hos {brand}.

hero:
  lead: Hvad vi finder, hvordan vi leder, og hvad I selv kan tjekke.

closing:
  description: Skriv til os, så svarer en konsulent.
