title: Breakout-test
slug: breakout-test
icon: window-maximize
line: offensive
category: assessments
order: 50
inquiry: offensive
description: >-
  Vi forsøger at bryde ud af jeres kiosk, virtuelle skrivebord eller publicerede applikation og
  viser, hvad en bruger så får adgang til.
longDescription:
  - >-
    En låst session skal give adgang til nogle få programmer og intet andet. Men en udskriftsdialog
    kan åbne en filoversigt, et link til hjælp kan starte en browser, og begge dele kan føre til en
    kommandoprompt. Vi sætter os ved skærmen med samme adgang som jeres brugere og leder efter
    enhver udvej af den slags.
  - >-
    Når vi er ude, tester vi det, der skal begrænse skaden: listen over tilladte programmer,
    filrettighederne, adskillelsen af sessioner og firewallen omkring maskinen. Vi prøver også at
    flytte filer ind og ud via udklipsholder, netværksdrev og USB. Hver profil kræver sin egen test,
    og en opdatering kan åbne en ny udvej.
  - >-
    Ved en gennemgang af standardopsætningen har vi administratoradgang og holder indstillingerne op
    mod en baseline. Her har vi kun brugerens skærm og tastatur, og vi stopper ved de første
    systemer uden for maskinen. Vil I se, hvor langt en angriber kan komme derfra, så vælg assume
    breach.
features:
  - Kiosker, virtuelle skriveborde og publicerede applikationer
  - Udbrud via dialogbokse, genveje og makroer
  - Omgåelse af listen over tilladte programmer
  - Eskalering af rettigheder på værtsmaskinen
  - Dataoverførsel via udklipsholder, drev og USB
benefits:
  - I ved, hvad en ekstern konsulent eller en forbipasserende kan bruge jeres skærm til.
  - I kan se, hvilke begrænsninger der spærrer en funktion, og hvilke der blot skjuler den.
  - I får at vide, om brugere på samme maskine kan nå hinandens filer.
  - En fejl i kioskens opsætning bliver fanget, før den rulles ud på alle lokationer.
process:
  - title: Træk grænsen
    desc: I fortæller, hvad brugeren skal kunne se og gøre. Alt derudover tæller som et udbrud.
  - title: Find en vej ud
    desc: >-
      Vi gennemgår menuer, fildialoger, genvejstaster og links for at finde en måde at køre vores
      egne kommandoer på.
  - title: Udforsk maskinen
    desc: >-
      Når vi er ude, leder vi efter gemte loginoplysninger, højere rettigheder og nabosystemer, der
      svarer.
  - title: Stram opsætningen
    desc: >-
      For hver udvej anviser vi den politik eller regel, der lukker den, og kontrollerer, at
      brugeren stadig kan løse sin opgave.
cta: Test jeres låste miljø
glance:
  when: >-
    Leverandører, studerende eller borgere bruger et låst skrivebord eller en terminal på jeres
    netværk.
  duration: 3–5 dage
  needs: En almindelig konto til hver profil og selve enheden, hvis det er en kiosk.
  deliverables: En skærmoptagelse af hvert udbrud og den ændring, der forhindrer det.
keywords: [Citrix, VDI, remote desktop, fjernskrivebord, tynd klient, selvbetjening]
nis2: [f, i]
questions: [restricted-environments, restricted-profiles, test-environment]
