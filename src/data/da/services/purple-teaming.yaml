title: Purple teaming
icon: circles-relation
line: offensive
category: advanced
order: 30
inquiry: offensive
description: >-
  Vores angribere sidder sammen med jeres forsvarere, kører én teknik ad gangen og justerer jeres
  detektionsregler, til den rigtige alarm går.
longDescription:
  - >-
    Vi udfører en angrebsteknik, fx at læse loginoplysninger fra hukommelsen, mens jeres analytikere
    følger med på deres egne skærme. Sammen noterer vi, om den blev blokeret, udløste en alarm, kun
    blev logget eller ikke satte spor. Slap den igennem, retter vi logningen eller skriver en regel
    på stedet og prøver igen.
  - >-
    Vi prøver hver teknik i flere varianter, for en regel, der kender et værktøj på filnavnet,
    svigter, så snart filen omdøbes. Arbejdet kræver analytikernes fulde opmærksomhed og logs, de
    kan søge i. En bestået test gælder de varianter, vi kørte, og I skal stadig holde øje med, om de
    nye regler giver falske alarmer.
  - >-
    Red teaming måler, hvordan I reagerer på en overraskelse, og læringen kommer til sidst. Her er
    alt varslet, så vi når langt flere teknikker, men lærer ikke meget om reaktionstider. En
    beredskabsøvelse træner mennesker i et simuleret miljø, mens purple teaming forbedrer
    overvågningen i jeres rigtige miljø.
features:
  - Teknikker udvalgt fra MITRE ATT&CK
  - Afprøvning mod jeres egne overvågningsværktøjer
  - Kontrol af, om der mangler logkilder
  - Detektionsregler skrevet med jeres analytikere
  - Testscenarier, I kan køre igen senere
benefits:
  - Når øvelsen slutter, er de nye regler afprøvet og i drift.
  - Analytikerne ser, hvordan et angreb tager sig ud i de logs, de læser hver dag.
  - Før I udskifter et værktøj, ved I, om det er sat forkert op eller ikke kan løse opgaven.
  - Med testscenarierne kan I kontrollere, at en opgradering ikke har sat en alarm ud af kraft.
process:
  - title: Udvælg teknikkerne
    desc: >-
      Vi vælger de angrebsteknikker, der er mest relevante for jeres systemer, og afsætter maskiner
      til at køre dem på.
  - title: Kør og observér
    desc: >-
      Vi melder hver kommando, når vi kører den, og jeres analytikere følger den fra maskinen til
      alarmkøen.
  - title: Justér og gentag
    desc: >-
      Sammen justerer vi logningen eller reglen. Så angriber vi med en ny variant for at se, om det
      holder.
  - title: Gør dækningen op
    desc: >-
      Hver teknik får et resultat før og efter justeringen, og de sidste blinde vinkler kommer på
      jeres opgaveliste.
cta: Planlæg purple teaming
glance:
  when: I samler logs og har analytikere, men ved ikke, hvilke angreb der vil udløse en alarm.
  duration: 1–2 uger
  needs: >-
    Analytikere med tid til at deltage, repræsentative testmaskiner og en person, der må ændre
    detektionsregler.
  deliverables: >-
    Nye og rettede regler, en oversigt over dækningen før og efter og testscenarier til genbrug.
keywords: [blue team, detection engineering, SIEM]
nis2: [b, f]
questions: [attack-stages, log-sources, monitoring]
