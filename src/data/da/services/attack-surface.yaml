title: Angrebsflade og OSINT
slug: angrebsflade-og-osint
icon: world-search
line: offensive
category: assessments
order: 40
inquiry: offensive
description: >-
  Vi kortlægger, hvad andre kan finde om jer: glemte servere, åbne datalagre, lækket kode og de
  detaljer, der gør svindel troværdig.
longDescription:
  - >-
    Ligesom en angriber begynder vi med jeres navn og arbejder os udad. Åbne kilder (OSINT) som DNS,
    certifikatlogs, kodearkiver, jobopslag og offentlige dokumenter fører til systemer, der måske
    mangler i jeres fortegnelse: en gammel kampagneside, en leverandørs testserver eller et
    underdomæne, der peger på en opsagt cloudtjeneste.
  - >-
    Udefra er det let at tage fejl af ejeren, så I bekræfter, hvilke systemer der er jeres, før vi
    rører dem. Derefter fastslår vi, hvad de kører, uden at udnytte noget. Medarbejdere undersøger
    vi kun i deres arbejdsrolle. Kortlægningen er et øjebliksbillede, og et system uden offentlig
    forbindelse til jer kan blive overset.
  - >-
    En sårbarhedsscanning eller en penetrationstest går ud fra jeres liste over mål. Her finder vi
    ud af, hvad der bør stå på listen, så det er et godt sted at begynde. Vil I løbende holde øje
    med stjålne adgangskoder, kan I supplere med overvågning af dark web.
features:
  - Kortlægning af domæner, underdomæner og IP-adresser
  - Eksponerede loginsider og cloudlagre
  - Nøgler og adgangskoder i offentlig kode og dokumenter
  - Efterladte DNS-poster og domæner, der ligner jeres
  - Kontrol af SPF, DKIM og DMARC
  - Medarbejderoplysninger, som en svindler kan bruge
benefits:
  - Systemer, som ingen husker, får en ejer eller bliver slukket.
  - I ser, hvad der fulgte med et opkøb, før I kobler det på jeres netværk.
  - I kan nedlægge forladte underdomæner, før en fremmed overtager dem.
  - Senere test kan afgrænses efter, hvad I faktisk har på nettet.
process:
  - title: Følg de offentlige spor
    desc: >-
      Fra jeres navne og kendte domæner følger vi registreringer, certifikater og hosting til alt,
      der ser ud til at høre med.
  - title: Bekræft ejerskabet
    desc: I sorterer systemerne i jeres egne, leverandørernes og de uvedkommende. De sidste udgår.
  - title: Identificér tjenesterne
    desc: >-
      En let scanning af de systemer, I kan give tilladelse til, viser åbne porte, softwareversioner
      og administrationssider.
  - title: Behold, begræns eller luk
    desc: >-
      Vi sammenholder kortlægningen med jeres fortegnelse og anbefaler en af de tre muligheder for
      hvert eksponeret system.
cta: Få kortlagt angrebsfladen
glance:
  when: >-
    I er vokset, har fusioneret eller outsourcet og ved ikke med sikkerhed, hvad I har på nettet.
  duration: Cirka 1 uge
  needs: >-
    Jeres firmanavne og varemærker, de domæner, I kender til, og en person, der kan bekræfte
    ejerskabet.
  deliverables: >-
    Et regneark over eksponerede aktiver med kilder og et notat om, hvad en angriber ville prøve
    først.
keywords: [EASM, attack surface, skygge-it, digitalt fodaftryk, hvad kan hackere se, synlig på nettet]
nis2: [e, i]
questions: [internet-domains, brands, headcount]
