title: Analyse af adgangskoder
slug: analyse-af-adgangskoder
icon: password
line: defensive
category: identity
order: 30
inquiry: general
description: >-
  Vi forsøger at knække adgangskoderne i jeres domæne offline og viser, hvilke konti der har svage,
  delte eller tidligere lækkede koder.
longDescription:
  - >-
    En adgangskode som ”Sommer2025!” opfylder de fleste krav til kompleksitet og er noget af det
    første, en angriber prøver. For at se, hvad folk faktisk har valgt, henter vi adgangskodernes
    hashværdier fra Active Directory og angriber dem med danske og engelske ordlister, kendte læk og
    variationer over jeres firmanavn. Det foregår offline, så ingen konti bliver låst.
  - >-
    Hashværdierne er lige så følsomme som adgangskoderne. De trækkes ud under jeres opsyn, skilles
    fra brugernavnene og behandles på en maskine uden netværk. I får en liste over, hvad der skal
    nulstilles, men ser ingen adgangskoder. En kode, der holder i den afsatte tid, kan måske knækkes
    med mere tid, og konti, der kun findes i skyen, er ikke med.
  - >-
    Overvågning af dark web finder adgangskoder, der er stjålet andre steder, men viser ikke, om de
    stadig virker. Her tester vi dem, der er i brug i dag. Analysen passer godt sammen med en
    gennemgang af Active Directory, som viser, hvor meget de svage konti har adgang til.
features:
  - Offlineangreb med danske ordlister
  - Sammenligning med kendte lækkede adgangskoder
  - Søgning efter konti med samme adgangskode
  - Særskilte resultater for administrator- og servicekonti
  - Dokumenteret sletning af hashværdierne
benefits:
  - I ser, hvordan jeres politik for adgangskoder virker i praksis.
  - I finder de administratorer, der genbruger deres daglige adgangskode på en privilegeret konto.
  - I opdager de midlertidige koder fra servicedesken, som aldrig blev skiftet.
  - Listen over forbudte ord kan bygge på det, jeres egne medarbejdere typisk vælger.
process:
  - title: Træk hashværdierne ud
    desc: >-
      Jeres administrator laver udtrækket med vores vejledning og beholder tabellen, der knytter
      hver hashværdi til en person.
  - title: Knæk i flere runder
    desc: >-
      Vi går fra lækkede lister over ordvariationer til brute force og noterer, hvor meget hver
      adgangskode kunne modstå.
  - title: Find mønstrene
    desc: Vi tæller årstider, firmanavne og ens hashværdier, og I finder de konti, de hører til.
  - title: Nulstil og slet
    desc: >-
      I nulstiller de svage adgangskoder, de privilegerede først. Vi sletter vores kopier og
      bekræfter det skriftligt.
cta: Test jeres adgangskoder
glance:
  when: >-
    I skal revidere jeres politik for adgangskoder eller har mistanke om, at gamle og delte koder
    stadig er i brug.
  duration: 3–5 dage
  needs: >-
    En domæneadministrator til udtrækket og en skriftlig godkendelse af, hvordan hashværdierne
    håndteres.
  deliverables: >-
    En liste til nulstilling, anonym statistik over vanerne og et forslag til en politik med
    forbudte ord.
keywords: [password audit, password cracking, kodeord, NTLM]
nis2: [g, i]
questions: [ad-domains, user-accounts]
