meta:
  title: Teamet
  description: Testerne, analytikerne og rådgiverne, der løser opgaverne, og dem, der holder styr på tidsplanen.
  keywords: [om os, medarbejdere, ansatte, hvem er vi]

hero:
  eyebrow: Teamet
  title: Mød dem, der løser opgaven
  lead: Den konsulent, der afgrænser jeres opgave, løser den også og forklarer resultatet. I kender navnet, før vi går i gang.

groups:
  - title: Ledelsen
    description: Begge løser stadig kundeopgaver, og hver rapport bliver læst af en af dem.
    size: large
    members:
      - name: Ingrid Eksempelsen
        role: Adm. direktør
        image: team/portrait-01.svg
        linkedin: https://www.linkedin.com/
        sample: true
      - name: Mads Prøvegaard
        role: Teknisk direktør
        image: team/portrait-02.svg
        linkedin: https://www.linkedin.com/
        sample: true

  - title: Kunde- og proces­ansvarlige
    description: Jeres faste kontakt, når det gælder datoer, kontrakter og adgang.
    size: medium
    members:
      - name: Freja Skitsholm
        role: Kunde­ansvarlig
        image: team/portrait-03.svg
        phone: '+45 00 00 00 02'
        # email: freja@firma.dk
        linkedin: https://www.linkedin.com/
        sample: true
      - name: Henrik Testlund
        role: Leverance­ansvarlig
        image: team/portrait-04.svg
        linkedin: https://www.linkedin.com/
        sample: true
      - name: Leila Kladdeby
        role: Proces­ansvarlig
        image: team/portrait-05.svg
        linkedin: https://www.linkedin.com/
        sample: true

  - title: Sikkerheds­eksperter
    description: Angribere og forsvarere deler kontor og lærer af hinandens sager.
    size: small
    members:
      - name: Daniel Udkastrup
        role: Leder af red team
        image: team/portrait-06.svg
        sample: true
      - name: Signe Demolund
        role: Leder af incident response
        image: team/portrait-07.svg
        sample: true
      - name: Tobias Modelbæk
        role: Penetrations­tester
        image: team/portrait-08.svg
        sample: true
      - name: Mei Prøvedal
        role: Applikations­tester
        image: team/portrait-09.svg
        sample: true
      - name: Rasmus Skitsemark
        role: Detektions­specialist
        image: team/portrait-10.svg
        sample: true
      - name: Birgit Testager
        role: It-efterforsker
        image: team/portrait-11.svg
        sample: true
      - name: Yusuf Kladdevig
        role: Identitets­specialist
        image: team/portrait-12.svg
        sample: true
      - name: Priya Demosen
        role: Awareness-designer
        image: team/portrait-13.svg
        sample: true
      - name: Elias Eksempelhøj
        role: Indbruds­tester
        image: team/portrait-14.svg
        sample: true
      - name: Astrid Modelgaard
        role: Cloud­konsulent
        image: team/portrait-15.svg
        sample: true
      - name: Minh Prøvstrup
        role: Sikkerheds­analytiker
        image: team/portrait-16.svg
        sample: true
      - name: Clara Udkastrød
        role: Risiko­konsulent
        image: team/portrait-17.svg
        sample: true

additional:
  count: '+8'
  label: Flere kolleger
  sample: true

closing:
  title: Der er plads til én mere
  lead: Vi læser alle ansøgninger, også de uopfordrede.
  actions:
    - label: Søg job hos os
      href: /careers
