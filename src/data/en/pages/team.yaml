meta:
  title: The Team
  description: The testers, responders and advisers who do the work, and the people who keep it on schedule.
  keywords: [about us, staff, medarbejdere]

hero:
  eyebrow: The Team
  title: The people who do the work
  lead: The consultant who scopes your job also carries it out and explains the result. You will know their name before we start.

groups:
  - title: Leadership Team
    description: Both still take client work, and one of them reads every report.
    size: large
    members:
      - name: Ingrid Eksempelsen
        role: Chief executive
        image: team/portrait-01.svg
        linkedin: https://www.linkedin.com/
        sample: true
      - name: Mads Prøvegaard
        role: Chief technology officer
        image: team/portrait-02.svg
        linkedin: https://www.linkedin.com/
        sample: true

  - title: Relationship and Processes Managers
    description: Your one contact for dates, contracts and access.
    size: medium
    members:
      - name: Freja Skitsholm
        role: Relationship manager
        image: team/portrait-03.svg
        phone: '+45 00 00 00 02'
        # email: freja@company.dk
        linkedin: https://www.linkedin.com/
        sample: true
      - name: Henrik Testlund
        role: Delivery manager
        image: team/portrait-04.svg
        linkedin: https://www.linkedin.com/
        sample: true
      - name: Leila Kladdeby
        role: Process manager
        image: team/portrait-05.svg
        linkedin: https://www.linkedin.com/
        sample: true

  - title: Security Experts
    description: Attackers and defenders share one office, and learn from each other's cases.
    size: small
    members:
      - name: Daniel Udkastrup
        role: Red team lead
        image: team/portrait-06.svg
        sample: true
      - name: Signe Demolund
        role: Incident lead
        image: team/portrait-07.svg
        sample: true
      - name: Tobias Modelbæk
        role: Penetration tester
        image: team/portrait-08.svg
        sample: true
      - name: Mei Prøvedal
        role: Application tester
        image: team/portrait-09.svg
        sample: true
      - name: Rasmus Skitsemark
        role: Detection engineer
        image: team/portrait-10.svg
        sample: true
      - name: Birgit Testager
        role: Forensic analyst
        image: team/portrait-11.svg
        sample: true
      - name: Yusuf Kladdevig
        role: Identity specialist
        image: team/portrait-12.svg
        sample: true
      - name: Priya Demosen
        role: Awareness designer
        image: team/portrait-13.svg
        sample: true
      - name: Elias Eksempelhøj
        role: Intrusion tester
        image: team/portrait-14.svg
        sample: true
      - name: Astrid Modelgaard
        role: Cloud consultant
        image: team/portrait-15.svg
        sample: true
      - name: Minh Prøvstrup
        role: Security analyst
        image: team/portrait-16.svg
        sample: true
      - name: Clara Udkastrød
        role: Risk consultant
        image: team/portrait-17.svg
        sample: true

additional:
  count: '+8'
  label: Additional Team Members
  sample: true

closing:
  title: There is room for one more
  lead: We read every application, even when no position is advertised.
  actions:
    - label: Join Our Team
      href: /careers
