title: Phishing-simulering
slug: phishing-simulering
icon: fish-hook
line: awareness
category: training
order: 20
inquiry: training
description: >-
  Vi sender jeres medarbejdere realistiske, men harmløse phishingmails, måler klik og rapporteringer
  og viser straks faresignalerne.
longDescription:
  - >-
    I en phishingtest skriver vi den slags mails, medarbejderne faktisk får, fx om et delt dokument,
    en forfalden faktura eller et mistænkeligt login, og sender dem i bølger. Den, der følger linket
    eller udfylder formularen, får en kort forklaring på, hvad der afslørede mailen. Vi registrerer,
    at formularen er sendt, men gemmer aldrig adgangskoden.
  - >-
    Klikraten kan skrues op og ned alene ved at skifte scenarie. Derfor giver vi hver mail en
    sværhedsgrad og ser mest på, hvor mange der rapporterer den, og hvor hurtigt. Resultaterne
    opgøres pr. gruppe. Vi bruger ikke scenarier med falske bonusser eller fyringer.
  - >-
    Vores mails får med vilje lov at passere jeres mailfilter, så øvelsen siger intet om, hvor godt
    filteret er. Et red team skal selv forbi det og behøver kun ét offer. En smishing-simulering
    afprøver de samme kneb på telefonen, og Awareness 360 står for træningen mellem runderne.
features:
  - Falske mails skrevet til jeres roller og sprog
  - Scenarier med links, vedhæftede filer og QR-koder
  - Falske loginsider, der ikke gemmer adgangskoder
  - En kort lektion straks efter et klik
  - Andel, der rapporterer, og tid til første rapportering
benefits:
  - Folk øver sig i at rapportere en mail, før det bliver alvor.
  - I ser, hvilke scenarier der virker i hvilke afdelinger.
  - Servicedesken finder ud af, hvordan den klarer mange rapporteringer på én gang.
  - Runder med samme sværhedsgrad viser en udvikling, I kan stole på.
process:
  - title: Godkend udkastene
    desc: >-
      Sammen med HR vælger I blandt vores udkast og fortæller medarbejderne i generelle vendinger,
      at der kommer simuleringer.
  - title: Kontrollér leveringen
    desc: >-
      I tillader vores afsendere, og vi kører en prøve, så klik fra linkscannere ikke tæller med.
  - title: Send i bølger
    desc: >-
      Vi sender forskellige mails over flere dage, så en advarsel fra sidemanden betyder mindre for
      resultatet.
  - title: Del læringen
    desc: >-
      Alle får mailen at se med faresignalerne markeret, og de, der rapporterede den, får en tak.
cta: Planlæg en phishing-simulering
glance:
  when: I vil vide, hvad der sker, når en overbevisende falsk mail lander i kollegernes indbakke.
  duration: 2–3 uger pr. runde
  needs: >-
    En liste over modtagere og afdelinger og en mailadministrator, der kan tillade vores afsendere.
  deliverables: >-
    Andelen af klik, udfyldte formularer og rapporteringer pr. gruppe og en kommenteret kopi af hver
    mail.
keywords: [phishingkampagne, spear phishing, social engineering, direktørsvindel, CEO fraud, fupmail, mailsikkerhed]
nis2: [f, g]
questions: [headcount, languages, mail-platform, simulation-rounds]
