title: Incident response
slug: incident-response
icon: urgent
line: defensive
category: managed
order: 10
inquiry: incident
hotline: true
description: >-
  Bliver I ramt, hjælper vi med at inddæmme angrebet, finde angriberens vej ind og få systemerne i
  drift igen i en sikker rækkefølge.
longDescription:
  - >-
    Er et angreb i gang, så ring på {hotline}. {hotlineOtherwise} Vi reagerer inden for {initialResponse} og kan om
    nødvendigt være hos jer inden for {onSiteResponse}. Tag de ramte enheder af netværket. Sluk dem
    kun, hvis I ikke kan isolere dem, for hukommelsen rummer beviser. Brug telefonen: Angriberen
    læser måske med i jeres mail.
  - >-
    Én indsatsleder styrer den tekniske hændelseshåndtering og holder ledelsen orienteret, mens I
    selv træffer beslutningerne om forretningen. Før vi gendanner, leder vi efter alle angriberens
    indgange, for overser vi én, er vejen stadig åben. Data, som ransomware har krypteret, kan
    sjældent reddes uden backup eller nøgle, og vi siger tidligt, hvad der ser ud til at være tabt.
  - >-
    Døgnovervågning (MDR) opdager et angreb og standser det tidligt. Incident response
    tager over, når det har bredt sig, og I skal på fode igen. Vi hjælper både nye og faste kunder,
    og med en beredskabsaftale er vi på forhånd en del af jeres it-beredskab. Er hændelsen ovre, og
    skal I vide præcis, hvad der skete, så vælg it-efterforskning.
features:
  - En akuttelefon ({hotlineHours})
  - Inddæmning via fjernadgang og på stedet
  - Analyse af hukommelse, diske og logs
  - Lukning af angriberens adgang
  - Trinvis gendannelse fra kontrolleret backup
  - Tekniske fakta til jeres underretninger om hændelsen
benefits:
  - Jeres it-folk får klare prioriteter fra en, der har stået i sådan en krise før.
  - Beviserne går ikke tabt, selv om det haster med at få systemerne op igen.
  - De gendannede servere kommer på et netværk, der er undersøgt for bagdøre.
  - >-
    Jeres juridiske rådgiver og jeres forsikringsselskab får samme billede af, hvad vi ved, og hvad
    der er uafklaret.
process:
  - title: Få det første overblik
    desc: >-
      I telefonen hører vi, hvad I har set, giver jer de første opgaver og aftaler en kanal, der
      ikke går via de ramte systemer.
  - title: Inddæm angrebet
    desc: >-
      Vi isolerer maskiner, spærrer kompromitterede konti og bringer jeres backup uden for
      angriberens rækkevidde.
  - title: Fastslå omfanget
    desc: >-
      Spor fra hele netværket viser, hvor angriberen kom ind, hvilke systemer der er berørt, og om
      noget tyder på datatyveri.
  - title: Smid angriberen ud
    desc: I én samlet aktion fjerner vi bagdøre, nulstiller loginoplysninger og lukker indgangen.
  - title: Gendan det vigtigste først
    desc: >-
      Vi begynder med identitetstjenesterne og fortsætter med de systemer, forretningen har mest
      brug for. Vi holder øje med ny aktivitet på dem alle.
  - title: Lær af hændelsen
    desc: >-
      Når driften er stabil, gennemgår vi årsagen og indsatsen med jer og reviderer jeres
      beredskabsplan.
cta: Få hjælp til en hændelse
glance:
  when: >-
    I ser et krav om løsesum, en kapret konto eller andre tegn på angreb, eller I vil have en
    beredskabsaftale på plads.
  duration: Dage til uger
  needs: >-
    En person med bemyndigelse til at lukke systemer ned og en administrator, der kender netværket.
  deliverables: >-
    Daglig status, en plan for gendannelsen og en endelig redegørelse for årsag og skade.
keywords: [hackerangreb, cyberangreb, databrud, sikkerhedsbrud, malware, DFIR, retainer, beredskab, beredskabsaftale, udrykning]
nis2: [b, c]
questions: [incident-status, workstations, servers, hosting]
