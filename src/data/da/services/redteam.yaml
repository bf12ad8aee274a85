title: Red teaming
slug: red-teaming
icon: chess-knight
line: offensive
category: advanced
order: 20
inquiry: offensive
description: >-
  Et skjult angreb over flere uger med ét mål. Det viser, om jeres forsvarere opdager en angriber og
  kan få vedkommende ud igen.
longDescription:
  - >-
    En red team-øvelse tester jeres forsvarere på samme vilkår som et rigtigt angreb: uden varsel.
    Vi vælger en modstander, der kunne tænkes at gå efter jeres branche, bruger samme metoder og
    arbejder os langsomt frem mod et aftalt mål. Kun et lille kontrolteam (white team) hos jer ved
    besked, og det kan når som helst sætte øvelsen på pause.
  - >-
    Vi tager den mest diskrete vej, der virker, og derfor bliver mange svagheder ikke undersøgt.
    Kommer vi ikke ind i den afsatte tid, giver kontrolteamet os et fodfæste, så de senere faser
    alligevel bliver testet. Hvis ingen holder øje med jeres alarmer endnu, får I for lidt for
    pengene, og så fraråder vi øvelsen.
  - >-
    En penetrationstest går i bredden og giver jer en liste over ting, der skal rettes. Assume
    breach springer indbruddet over og gør ikke meget for at skjule sig. Vælg red teaming, når I vil
    vide, hvordan organisationen reagerer, og purple teaming, når forsvarerne skal lære sammen med
    os fra første dag.
features:
  - Et scenarie, der bygger på viden om aktuelle trusler
  - Adgang gennem tekniske angreb eller vildledning
  - Særskilt infrastruktur til at styre angrebet
  - Omgåelse af overvågning på enheder og netværk
  - Handlinger kortlagt efter MITRE ATT&CK
  - Fælles gennemgang med jeres forsvarere
benefits:
  - I får målt, hvor lang tid der går fra vores første træk, til angrebet er opdaget og inddæmmet.
  - I ser, hvad jeres leverandør af overvågning gør, når ingen har varslet noget.
  - Eskaleringer, der går i stå, og uklare beføjelser kommer frem, uden at der sker skade.
  - Jeres analytikere møder en modstander, der tilpasser sig deres træk.
process:
  - title: Nedsæt kontrol­gruppen
    desc: >-
      Nogle få betroede personer fastlægger mål og grænser og aftaler, hvordan de kan skelne os fra
      et rigtigt angreb.
  - title: Studér målet
    desc: >-
      Vi undersøger jeres organisation udefra og forbereder domæner, dækhistorier og værktøjer til
      scenariet.
  - title: Få fodfæste
    desc: >-
      Vi prøver de tilladte veje ind, én ad gangen, til vi har en varig forbindelse til jeres
      netværk.
  - title: Ryk ubemærket frem
    desc: >-
      Vi nærmer os målet i en rigtig angribers tempo og skifter taktik, hvis jeres folk kommer på
      sporet af os.
  - title: Afslut, og ryd op
    desc: >-
      Kontrolteamet afblæser øvelsen, og vi fjerner vores bagdøre og gør rede for al den adgang, vi
      har skaffet os.
  - title: Sammenlign tidslinjerne
    desc: >-
      Angribere og forsvarere lægger deres logs side om side: Hvad blev overset, hvad blev set, og
      hvad blev der handlet på?
cta: Tal med os om red teaming
glance:
  when: I har overvågning og en beredskabsplan og vil vide, om de også virker uden varsel.
  duration: 6–12 uger
  needs: >-
    Opbakning fra en i direktionen, et kontrolteam, der kan holde tæt, og underskrevne rammer for
    angrebet.
  deliverables: >-
    Angrebets forløb holdt op mod jeres reaktion, med de forpassede chancer for at standse det.
keywords: [angrebssimulering, adversary simulation, APT, C2, simuleret angreb, simuleret hackerangreb]
nis2: [b, f]
questions: [attack-objective, entry-methods, monitoring, headcount]
