# security.txt henviser til denne side som virksomhedens politik for rapportering af sårbarheder.
slug: rapporter-en-saarbarhed
meta:
  title: Rapportér en sårbarhed
  description: Sådan fortæller du {brand} om en sikkerhedsfejl i vores egne systemer, og hvad vi så gør.
  keywords: [responsible disclosure, bug bounty, sikkerhedshul]

hero:
  eyebrow: Sikkerhed
  title: Rapportér en sårbarhed
  lead: Har du fundet en fejl på hjemmesiden eller i et af vores andre systemer, vil vi gerne høre fra dig.

updated: 'Senest opdateret: 24. maj 2025'

sections:
  - id: how-to-report
    title: Sådan gør du
    paragraphs:
      - Fortæl os, hvilken adresse eller hvilket system det gælder, hvordan fejlen kan genskabes, og hvad den gør muligt. Skriv på dansk eller engelsk. Du må gerne være anonym.
    links:
      - label: '{securityEmail}'
        href: mailto:{securityEmail}
      - label: security.txt
        href: /.well-known/security.txt

  - id: what-we-ask
    title: Det beder vi dig om
    paragraphs:
      - Gå ikke længere end nødvendigt for at påvise fejlen. Lad være med at læse eller ændre andres data, forstyrre driften eller narre vores medarbejdere. Politikken omfatter ikke vores kunders og leverandørers systemer.
      - Giv os 90 dage til at rette fejlen, før du offentliggør den.

  - id: what-we-do
    title: Det kan du forvente af os
    paragraphs:
      - Vi kvitterer for din rapport inden for tre arbejdsdage og giver besked, når fejlen er rettet. Vi tager ingen retlige skridt mod dig, hvis din undersøgelse følger reglerne her. Vi udbetaler ingen dusør, men krediterer dig gerne, hvis du ønsker det.
