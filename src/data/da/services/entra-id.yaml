title: Gennemgang af Entra ID
slug: gennemgang-af-entra-id
icon: cloud-cog
line: defensive
category: identity
order: 20
inquiry: general
description: >-
  Vi undersøger, hvem og hvad der kan logge ind i jeres Microsoft-tenant, hvor MFA bliver sprunget
  over, og hvem der er administrator.
longDescription:
  - >-
    Entra ID, tidligere Azure AD, afgør, hvem der får adgang til Microsoft 365 og alle tilknyttede
    applikationer. At slå multifaktorautentificering (MFA) til er kun begyndelsen. Vi gennemgår
    jeres politikker for betinget adgang under ét og sammenholder dem med jeres logs for at finde de
    brugere, applikationer og loginmetoder, som ingen politik fanger.
  - >-
    Vi ser lige så grundigt på applikationer som på brugere, for en app med en glemt nøgle og ret
    til at læse al mail bliver aldrig bedt om MFA. Vi dækker også administratorroller, gæster og
    synkroniseringen fra jeres eget domæne. Kræver en sikkerhedsfunktion en bestemt licens, siger vi
    det. Virtuelle maskiner, datalagre og andre cloudressourcer er ikke med.
  - >-
    Domænet på jeres egne servere har andre svagheder og hører til gennemgangen af Active Directory.
    Er de to synkroniseret, kan et angreb brede sig fra det ene til det andet, og så bør de
    undersøges samlet. Netværk og servere i skyen hører til gennemgangen af infrastruktur.
features:
  - Dækning og undtagelser i betinget adgang
  - MFA-metoder og registreringen af dem
  - Privilegerede roller og nødkonti
  - Appregistreringer, nøgler og samtykker
  - Gæsteadgang og adgang fra andre tenants
  - Hybrid synkronisering og opbevaring af logs
benefits:
  - I ved præcis, hvor en adgangskode alene stadig er nok til at komme ind.
  - I får navn og rettigheder på de apps fra tredjeparter, der har adgang til mail og filer.
  - I kan skære de permanente administratorrettigheder ned til dem, der bliver brugt.
  - I kan stramme reglerne for login uden at lukke jeres egne administratorer ude.
process:
  - title: Eksportér opsætningen
    desc: >-
      Med midlertidig læseadgang tager vi et øjebliksbillede af politikker, tildelte roller,
      applikationer og de seneste login.
  - title: Simulér login
    desc: >-
      Vi kører kombinationer af bruger, enhed, placering og applikation gennem jeres politikker og
      noterer, hvad der slipper uhindret igennem.
  - title: Følg rettighederne
    desc: >-
      Vi finder ud af, hvem der kan blive global administrator via en rolle, en gruppe eller
      ejerskab af en applikation.
  - title: Skriv nye politikker
    desc: >-
      I får et revideret sæt politikker, som først skal køre i rapporttilstand, og vi kontrollerer,
      at vores egen adgang er fjernet.
cta: Få gennemgået jeres tenant
glance:
  when: >-
    Jeres mail og filer ligger i Microsoft 365, og opsætningen er vokset med én undtagelse ad
    gangen.
  duration: Cirka 1 uge
  needs: En midlertidig konto med læseadgang og en liste over jeres licenser.
  deliverables: >-
    En oversigt over huller i reglerne for login, en liste over apps og konti med for mange
    rettigheder og forslag til politikker.
keywords: [Office 365, M365, Conditional Access, 2FA, tofaktorgodkendelse, totrinsbekræftelse, Microsoft 365, Azure, SharePoint, Teams]
nis2: [i, j]
questions: [entra-tenants, user-accounts, directory-sync]
