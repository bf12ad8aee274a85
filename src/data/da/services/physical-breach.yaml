title: Fysisk sikkerheds­test
slug: fysisk-sikkerhedstest
icon: building
line: offensive
category: advanced
order: 40
inquiry: offensive
description: >-
  Vi prøver at snige eller snakke os ind i jeres bygninger, fx med et kopieret kort, og viser, hvad
  en ubuden gæst kan tage eller tilslutte.
longDescription:
  - >-
    I en fysisk sikkerhedstest, også kaldet black teaming, prøver vi med jeres tilladelse at komme
    ind i bygningen. Vi ser, hvordan folk kommer og går, og gør derefter det samme som en ubuden
    gæst: følger med ind ad døren, møder op som tekniker, kopierer et adgangskort eller lirker en
    lås op. Indenfor går vi efter et aftalt mål, fx serverrummet eller arkivet.
  - >-
    Vi ødelægger intet, truer ingen og udgiver os aldrig for at være politi eller redningsfolk. Alle
    testere har en skriftlig tilladelse på sig, og jeres kontaktperson kan træffes hele tiden.
    Fælles indgange kan kræve udlejerens samtykke. Udfaldet afhænger også af, hvem der sidder i
    receptionen den dag, så vi beskriver rutiner og nævner ingen navne.
  - >-
    For et red team er hoveddøren én af flere veje til jeres netværk. Her koncentrerer vi os om
    døre, vagter og modtagelsen af gæster og prøver flere metoder, selv om den første virker. Vil I
    vide, om nogen allerede har efterladt en mikrofon, skal I bruge aflytningssikring.
features:
  - Observation af indgange og rutiner
  - Tailgating og besøg under falsk påskud
  - Kopiering af adgangskort
  - Åbning af døre og låse uden skader
  - Placering af en harmløs netværksenhed
  - Test af alarmer og vagternes reaktion
benefits:
  - I ser, om de sluser og vagter, I betaler for, standser en selvsikker fremmed.
  - Receptionen får et eksempel fra virkeligheden at indrette kontrollen af gæster efter.
  - I får at vide, om jeres adgangskort kan kopieres, før I bestiller flere.
  - Bygningsdrift og it får et fælles billede af, hvilke døre der fører til netværket.
process:
  - title: Giv tilladelsen
    desc: >-
      Vi aftaler skriftligt adresser, tidsrum og tilladte metoder, og hvad der skal ske, hvis en
      vagt ringer til politiet.
  - title: Hold øje med stedet
    desc: Fra offentligt område noterer vi leverancer, vagtskifter, sidedøre og typen af kortlæser.
  - title: Forsøg at komme ind
    desc: Vi begynder diskret og bliver dristigere, indtil vi bliver standset eller når målet.
  - title: Gå ruten igen
    desc: >-
      Vi går bygningen igennem med den ansvarlige, afleverer det, vi tog, og viser, hvad der ville
      have standset os.
cta: Test jeres bygninger
glance:
  when: >-
    Jeres bygninger rummer udstyr, dokumenter eller adgang til netværket, som en gæst aldrig må nå.
  duration: 2–3 uger
  needs: >-
    Tilladelse fra den, der råder over lokalerne, og en kontaktperson, der tager telefonen under
    hele testen.
  deliverables: En log med fotos af hvert forsøg og forslag til ændringer af døre, kort og rutiner.
keywords: [indbrud, adgangskontrol, fysisk sikring, kloning, bygning, kontor]
nis2: [f, i]
questions: [sites, site-locations, premises, attack-objective]
