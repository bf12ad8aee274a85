slug: kontakt
meta:
  title: Kontakt os
  description: Skriv til en konsulent, ring til os, eller kig forbi kontoret. Det første møde er gratis.
  keywords: [adresse, telefonnummer, contact]

hero:
  eyebrow: Kontakt
  title: Stil os det svære spørgsmål
  lead: Beskeden går til en konsulent, som svarer inden for én arbejdsdag.

details:
  email: E-mail
  support: Support
  phone: Telefon
  office: Kontor

form:
  options:
    general: Generel henvendelse
    offensive: Offensiv sikkerhed
    training: Træning og uddannelse
    incident: Incident response
    mdr: MDR-løsning

faq:
  eyebrow: FAQ
  title: Det spørger de fleste om før første møde
  items:
    - question: Hvor hurtigt kan I rykke ud ved en hændelse?
      answer: Hører vi om hændelsen pr. mail, eller kan den vente, går vi typisk i gang via fjernadgang inden for {faqRemoteResponse} og kan være hos jer inden for ca. {faqOnSiteResponse}. Opkald til akuttelefonen går forud. Ring på {hotline}, så reagerer vi på under {initialResponse} og er om nødvendigt hos jer på under {onSiteResponse}. {hotlineOtherwise}
      keywords: [responstid, svartid]
    - question: Hvor lang tid tager en penetrations­test?
      answer: En penetrationstest tager typisk 1–2 uger, afhængigt af antallet af systemer og brugerroller. Vi aftaler omfang og datoer, før vi går i gang.
      keywords: [varighed]
    - question: Hvilke certifi­ceringer har jeres konsulenter?
      answer: Blandt andet OSCP, CISSP, CEH, CISM, GPEN og GXPN. I tilbuddet står der, hvilke konsulenter der løser opgaven, og hvilke certificeringer de hver især har.
      keywords: [kvalifikationer, kompetencer]
      sample: true
    - question: Sælger I sikkerheds­produkter?
      answer: Nej. Vi er leverandøruafhængige og får ingen provision. Vi arbejder med de værktøjer, I har, og siger til, når en indstilling kan spare jer for et indkøb.
      keywords: [forhandler, uvildig, uafhængig]
