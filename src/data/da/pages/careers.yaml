slug: job
meta:
  title: Job og karriere
  description: Job som tester, analytiker eller rådgiver hos {brand}. Søg med fire korte svar.
  keywords: [ledige stillinger, stilling, uopfordret, praktik, studiejob, careers]

hero:
  eyebrow: Job og karriere
  title: Gør karriere inden for cyber­sikkerhed
  lead: Vi ansætter folk, der skiller ting ad for at se, hvordan de virker, og som bagefter kan forklare det til alle andre.
  action: Søg nu

reasons:
  eyebrow: Derfor skal du vælge os
  title: Det får du i jobbet
  items:
    - icon: users
      title: Tæt samarbejde
      description: Du arbejder sammen med en makker, og en kollega læser hver rapport igennem. Ingen står alene med et svært problem.
    - icon: building-factory-2
      title: Opgaver fra virkeligheden
      description: En kommune den ene måned, en fabrikshal den næste. Systemerne er i drift, og fejlene bliver rettet.
    - icon: book-2
      title: Løbende læring
      description: Vi betaler kurser, eksamener og tid i vores lab, og det hele ligger i arbejdstiden.
    - icon: home-2
      title: Fleksibel hverdag
      description: Arbejd hjemme eller på kontoret. Vagtuger planlægges i god tid og afspadseres.
    - icon: stairs-up
      title: Plads til at vokse
      description: Du kan avancere ved at gå i dybden med dit fag. Ledelse er kun én af flere veje.
    - icon: heart-handshake
      title: Arbejde med mening
      description: Det, du finder om tirsdagen, kan holde en skole eller et vandværk kørende om fredagen.

culture:
  eyebrow: Kultur og værdier
  title: Sådan arbejder vi sammen
  paragraphs:
    - Kunderne giver os nøglerne til alt, hvad de har. Det kræver folk, der er omhyggelige, også når ingen ser det, og som tør sige ”det ved jeg ikke endnu”.
    - Hver uge mødes vi og gennemgår, hvad der virkede, og hvad vi overså. Den nyeste kollega får ordet først.
  values:
    - title: Nytænkning
      description: Når en opgave har kedet os to gange, skriver vi et værktøj til den og deler det.
    - title: Samarbejde
      description: Angriberne viser forsvarerne deres tricks, og forsvarerne viser, hvad de så.
    - title: Kvalitet
      description: Et fund er først færdigt, når kunden kan genskabe fejlen og rette den.
    - title: Smidighed
      description: Når vi bliver klogere, ændrer vi planen og fortæller kunden hvorfor.

nextSteps:
  eyebrow: Når du har søgt
  title: Det videre forløb
  items:
    - title: Svar inden for fem arbejdsdage
      description: En kommende kollega læser din ansøgning. Du hører fra os uanset udfaldet.
    - title: En samtale og en praktisk opgave
      description: En halv time på video og derefter to timer sammen ved et øvesystem. Der er ingen hjemmeopgave.
    - title: En beslutning inden for tre uger
      description: Du får et jobtilbud eller en begrundelse.

form:
  title: Søg job hos os
  lead: Vi gør mailen klar, og du sender den fra dit eget mailprogram. Vedhæft dit cv dér. Alle fire felter skal udfyldes.
