meta:
  title: Uafhængig cybersikkerhed i Danmark
  description: Penetrationstest, døgnovervågning og awareness-træning fra et dansk firma, der ikke sælger produkter.

hero:
  eyebrow: Uafhængig cyber­sikkerhed · Danmark
  headline: Vi tænker som en rigtig angriber.
  lead: Vi bryder ind med jeres tilladelse, holder vagt om natten og træner jeres medarbejdere. Vi sælger ingen produkter, så I kan stole på vores råd.
  actions:
    - label: Book et gratis møde
      href: /contact
    - label: Se vores ydelser
      href: /services
  terminal:
    title: Assume breach · dag 1
    command: paths --from reception-pc --to erp
    output:
      - time: '08.41'
        text: adgangskode i et script
      - time: '09.26'
        text: den åbner backupserveren
      - time: '10.02'
        text: ERP nået i 3 trin
        line: offensive
      - time: '10.10'
        text: I har fået rettelsen
        line: defensive

statistics:
  - value: 85+
    label: års erfaring
    sample: true
  - value: 200+
    label: beskyttede kunder
    sample: true
  - value: 24/7
    label: overvågning
    sample: true
  - value: 15+
    label: brancher
    sample: true
  - value: 20+
    label: certifi­ceringer i teamet
    sample: true

# Kundelogoer fra src/data/images. Spørg kunderne først. Linket kan udelades.
# clients:
#   title: Nogle af vores kunder
#   items:
#     - name: Holm Shipping
#       image: clients/holm.svg
#       link: /insights/casen-om-dem

expertise:
  eyebrow: Det kan vi
  title: Træning, forsvar og angreb fra ét team
  blocks:
    - line: awareness
      icon: school
      title: Awareness-træning
      description: En kultur, hvor man stopper op og spørger.
      detailedDescription: Korte kampagner kører **hele året** og bygger på de tricks, der lander i jeres indbakker. Vi måler både, hvor mange der klikker, og hvor mange der **rapporterer** forsøget.
      link: /services/awareness-360
    - line: defensive
      icon: radar-2
      title: Defensiv sikkerhed
      description: Vi overvåger, opdager og håndterer hændelser.
      detailedDescription: Analytikere følger jeres alarmer **døgnet rundt** i de værktøjer, I allerede har. Er en alarm ægte, **isolerer de maskinen** og ringer til jer.
      link: /services/mdr
    - line: offensive
      icon: route
      title: Offensiv sikkerhed
      description: Penetrationstest og angrebsøvelser.
      detailedDescription: Vi går efter det, I har mest brug for at beskytte. Det sker **manuelt** og inden for aftalte rammer. I får **hvert trin**, der virkede, og den ændring, der stopper det.
      link: /services/penetration

tests:
  eyebrow: Test jeres forsvar
  title: Find hullerne før angriberen
  services: [web-app, network-penetration, assume-breach, redteam, ad-review, physical-breach]

programmes:
  eyebrow: Byg det op, og hold det ved lige
  title: Og hold dem lukket
  services: [gap-analysis, mdr, incident, phishing, vulnerability-scan]
  viewAll:
    title: Se alle
    description: Sammenlign, hvad ydelserne dækker, og hvor lang tid de tager.

testimonials:
  eyebrow: Kunder
  title: Det siger de bagefter
  items:
    - quote: Før frokost på andendagen var de inde i vores økonomisystem. Fredag havde vi lukket alle tre veje ind.
      person: Lene Prøvesen, CISO
      company: Eksempel Kommune
      engagement: Assume breach
      sample: true
    - quote: Vi ringede tyve minutter over tre natten til søndag. Den, der tog telefonen, blev på sagen, til lastbilerne kørte.
      person: Karim Testrup, it-direktør
      company: Prøve Fragt
      engagement: Incident response
      sample: true
    - quote: Vores udviklere kunne genskabe hvert eneste fund alene ud fra rapporten. Det var aldrig sket før.
      person: Sofie Skitsegaard, CTO
      company: Demo Software
      engagement: Test af webapplikationer
      sample: true
    - quote: De frarådede det produkt, vi havde sat penge af til, og viste os den indstilling, vi allerede havde.
      person: Poul Modelsen, it-chef
      company: Model Maskinfabrik
      engagement: Sikkerheds­gennemgang
      sample: true
    - quote: For et år siden rapporterede ingen en mistænkelig mail. Nu hører vi om den, før nogen har klikket.
      person: Amina Udkast, HR-chef
      company: Eksempel Akademi
      engagement: Awareness 360
      sample: true
    - quote: Vi sad side om side. De angreb, og vi justerede hver alarm, til den slog ud. Vi har aldrig lært så meget på en uge.
      person: Jens Kladdesen, SOC-leder
      company: Prøve Sparekasse
      engagement: Purple teaming
      sample: true

reasons:
  eyebrow: Derfor skal I vælge os
  title: Fem ting, I kan holde os op på
  items:
    - icon: scale
      title: Leverandør­uafhængige
      description: Vi videresælger intet og får ingen provision.
    - icon: target-arrow
      title: Realistiske test
      description: Vi bruger de samme metoder, som angribere bruger mod virksomheder som jeres.
    - icon: view-360
      title: Hele vejen rundt
      description: Ét team tester mennesker, systemer og bygninger.
    - icon: checklist
      title: Høj faglighed
      description: Skriftlige regler, navngivne konsulenter og en kvalitetssikret rapport.
    - icon: message-2
      title: Klar besked
      description: Én side til bestyrelsen og alle detaljer til teknikeren.
  links:
    - label: Tillid og dokumentation
      href: /trust
    - label: Læs et eksempel på en rapport
      href: /example-report

industries:
  eyebrow: Brancher
  title: Hver branche har sit eget mareridt
  items:
    - title: Det offentlige
      description: Borgernes data og fagsystemer, der ikke må gå ned.
      challenges: [NIS2, Ældre systemer, Fælles leverandører]
    - title: Teknologi
      description: Nye versioner hver dag og kunder, der fører tilsyn.
      challenges: [Build-pipelines, Adskillelse af kunder, Identiteter i skyen]
    - title: Finans
      description: Penge, der flyttes på sekunder, mens tilsynet ser med.
      challenges: [DORA, Betalingssvindel, Partneres API'er]
    - title: Produktion
      description: Maskiner, der lever årtier længere end deres styresystem.
      challenges: [OT-segmentering, Ransomware, Leverandøradgang]
    - title: Uddannelse
      description: Et åbent netværk med nye brugere i tusindvis.
      challenges: [Overtagne konti, Forskningsdata, Private enheder]
    - title: Logistik
      description: Terminaler, hvor en times nedbrud giver kø på hele pladsen.
      challenges: [Oppetid, Fakturasvindel, Forbindelser til partnere]

certifications:
  eyebrow: Teamets certifi­ceringer
  title: Vi har papir på det
  # Hver certificering tegnes som et mærke. Vil I vise et billede i stedet, så angiv en fil fra
  # src/data/images eller en https-adresse som "image".
  items:
    - label: OSCP
      sample: true
    - label: OSEP
      sample: true
    - label: CISSP
      sample: true
    - label: CREST
      sample: true
    - label: CISM
      sample: true
    - label: GPEN
      sample: true
    - label: GXPN
      sample: true
    - label: eCPPT
      sample: true
    - label: eWPTX
      sample: true
    - label: CRTO
      sample: true
    - label: eMAPT
      sample: true

closing:
  title: Begynd med et gratis møde
  lead: En halv time med en konsulent. Bagefter ved I, hvad I skal gøre først, også hvis det ikke er noget, vi sælger.
  actions:
    - label: Book et gratis møde
      href: /contact
    - label: Få et tilbud
      href: /quote
