kinds:
  insight: Viden
  role: Ledig stilling
  service: Ydelse
  page: Side
  question: FAQ
# En søgning, der rummer en af disse, viser akutsiden først. Ordene må stå i vilkårlig rækkefølge,
# og "a/b" er et af ordene.
distress:
  - hacket/hacked/angrebet/kompromitteret/kapret/overtaget/inficeret
  - svindlet/snydt/narret/franarret/frarøvet/bedraget/phishet/afpresset
  - ransom/virus/malware/trojaner/spyware/keylogger/lockbit/akira
  - hackerangreb/cyberangreb/ddos/databrud/datalæk/datatyveri/sikkerhedsbrud
  - løsesum/løsepenge/afpresning/bitcoin
  - akut/akuthjælp/akuttelefon/akutnummer/haster/nødhjælp/nødsituation/nødnummer/vagttelefon/hotline/emergency/sos
  - angreb under/igangværende/gang/nu/hjælp
  - hændelse igangværende/nu/haft/anmeld
  - hjælp nu/straks/hurtigt/lækket/stjålet
  - hacker/angriber/kriminelle/svindler/tyve inde/har/kræver/truer
  - brudt/trængt ind
  - blevet misbrugt/manipuleret/bestjålet
  - nogen/fremmede/uvedkommende i/på vores/min/mit
  - nogen/fremmede/uvedkommende/hacker/angriber/medarbejder inde/adgang/logget/brudt/stjålet/taget/ændret/slettet/kopieret/læser/sender/sendt/bruger/styrer/udgiver/truer
  - fil/filer/dokument/mapper/drev/server/computer/pc/bærbar/skærm/system/netværk/backup/database/alt/it krypteret/krypterede/låst/låste/stjålet/slettet/slettede/omdøbt/ødelagt/ned
  - konto/kontoen/konti/mail/mailen/mailkonto/postkasse/hjemmeside/webshop/telefon låst/spærret/stjålet/misbrugt/ned/ændret
  - data/kundedata/persondata/penge/oplysninger stjålet/lækket/offentliggjort
  - data/adgangskode/kodeord vores/min/mit/alle krypteret/stjålet/ændret
  - ikke/ingen åbne/logge/tilgå/komme/starte/ind
  - låst/lukket ude
  - klikket/klikkede/trykket/trykkede/åbnet/åbnede/hentet/downloadet/installeret/hoppet/faldet/svaret/svarede link/linket/vedhæftet/vedhæftning/fil/zip/pdf/mail/noget/phishing/falsk/fupmail
  - udleveret/indtastet/indtastede/givet/gav/oplyst adgangskode/kodeord/password/kode/login/mitid
  - betalt/overført/overførte/sendt falsk/forkert/svindler
  - kræver/forlanger penge/betaling
  - dekrypter
  - antivirus/defender fundet/advarer/advarsel
  - mail/mails/besked ikke/aldrig sendt
  - intet/ingenting virker
  - mærkelig/mistænkelig/underlig/opfører/popups/uautoriseret
  - usædvanlig/ukendt/uventet login/aktivitet/adgang/trafik/mail/betaling/overførsel
  - gidsel/truer/truet/ramt/mistet/væk/forsvundet/tom/tomt/tomme/ulæselig
  - offline/nede/nedbrud/lammet/frosset/sikkerhedshændelse
  - af sig selv
  - udsat/offer for
  - data/kundedata/adgangskode salg/solgt
  - login/logins/logget udlandet/land/rusland/kina
  - sender spam
  - indbrud system/server/netværk/it
# Med et af disse ord også er den besøgende ved at forberede sig, og akutsiden står som nummer to.
planning:
  - øvelse/øv/simulering/simuler/tabletop/scenarie
  - test/tests/teste/pentest/vurdering/gennemgang/scanning/assume
  - træning/træne/kursus/kurser/uddannelse/undervisning/workshop/awareness
  - forebyg/beskyt/undgå/forhindre/forsvar/sikre/sikring/forberede/beredskab/forsikring
  - overvågning/overvåge/opdage/plan/politik/aftale/frist
  - kan/kunne blive hacket/angrebet/kompromitteret/ramt
  - analyse
# Ordene på en linje tæller som samme ord.
synonyms:
  - penetration indtrængning
  - phishing fishing
  - medarbejder ansat ansatte personale kollega kolleger
  - uddannelse kursus kurser undervisning undervise træning træne oplæring
  - hjemmeside website webside websted netside
  - applikation app apps
  - mail mails email emails
  - trådløs wifi wlan wireless
  - adgangskode kodeord password passwords
  - sårbarhed svaghed huller
  - pris koster omkostning
  - job jobs stilling
  - falsk fup
  - svindel bedrageri
  - rådgivning rådgiver råd konsulent
  - scanning skanning scan scanne
  - gennemgang review tjek tjekke eftersyn
  - aflytning mikrofon
  - computer pc
  - virksomhed firma
  - backup sikkerhedskopi
  - mfa 2fa tofaktor totrins
  - m365 o365
  - cloud skyen
  - slette fjerne
  - beskyt beskytte beskyttelse forebyg forebygge forebyggelse
# Det, besøgende kalder en side. Dens tekster i menuerne finder den også.
pageNames:
  home: [forside, hjem]
  services: [services, produkter, løsninger, katalog, hvad laver I, hvad tilbyder I]
  insights:
    [
      blog,
      nyheder,
      nyt,
      artikler,
      indlæg,
      guides,
      vejledninger,
      indsigt,
      udgivelser,
      cases,
      kundecases,
      kundehistorier,
      referencer,
      kunder,
      nyhedsbrev,
      rss,
      presse,
    ]
  team:
    [
      om,
      om os,
      om jer,
      om virksomheden,
      hvem er I,
      hvem er vi,
      hvem arbejder her,
      team,
      holdet,
      medarbejdere,
      eksperter,
      stifter,
      ledelse,
      direktør,
    ]
  contact:
    [
      telefon,
      tlf,
      telefonnummer,
      nummer,
      ring,
      ring mig op,
      mail,
      mailadresse,
      adresse,
      kontor,
      hvor ligger I,
      find vej,
      besøg,
      åbningstider,
      kontaktoplysninger,
      skriv til os,
      send en besked,
      book,
      book et møde,
      møde,
      aftal et møde,
      demo,
      salg,
      support,
      kundeservice,
      tal med nogen,
      faq,
      spørgsmål,
    ]
  careers:
    [
      job,
      ledige job,
      karriere,
      arbejde hos jer,
      søg job,
      ansøgning,
      uopfordret ansøgning,
      cv,
      praktik,
      praktikant,
      praktikplads,
      elev,
      studiejob,
      rekruttering,
      løn,
    ]
  emergency: [hjælp, døgnvagt]
  nis2: [nis, nis2-krav, nis2-loven, nis2-direktivet]
  quote: [pris, prisliste, hvad koster det, tilbud, overslag, estimat, timepris, køb, bestil]
  privacy-policy:
    [
      privatliv,
      cookies,
      cookieindstillinger,
      samtykke,
      persondata,
      personoplysninger,
      mine data,
      slet mine data,
      databeskyttelse,
      sporing,
      sporer I mig,
    ]
  terms: [vilkår, betingelser, handelsbetingelser, brugsvilkår, ansvarsfraskrivelse, ophavsret]
  security:
    [
      responsible disclosure,
      anmeld en sårbarhed,
      fundet en sårbarhed,
      fundet en fejl,
      bug bounty,
      security.txt,
      pgp,
      pgp-nøgle,
    ]
# Udelades af en søgning, da de ikke siger noget om, hvad der søges efter.
fillerWords: >-
  af alle at bedste blev blevet blive bliver brug de dem den der deres det din dine dit du efter eller en er et finder for fra få får gerne god godt gør har have her hos hvad hvilke hvilken hvis hvor hvordan hvorfor hvornår i imod jeg jer jeres kan lave man med meget men mig min mine mit mod nogen noget nok og også om os på sig skal som så til ud var ved vi vil vores være ønsker
label: Søg
placeholder: Søg i ydelser og sider
close: Luk søgning
count: 'Resultater: {count}'
noMatch: Søgningen gav ingen resultater. Måske kender en af vores konsulenter svaret.
contact: Kontakt os
contactDescription: Beskriv problemet med egne ord.
