meta:
  title: Independent cybersecurity in Denmark
  description: Penetration testing, 24/7 detection and response, and awareness training from a Danish firm that sells no products.

hero:
  eyebrow: Independent cybersecurity · Denmark
  headline: We think like a real adversary.
  lead: We break in with your permission, stand guard at night and train your staff. We sell no products, so you can trust the advice.
  actions:
    - label: Schedule Free Consultation
      href: /contact
    - label: Explore services
      href: /services
  terminal:
    title: Assume breach · day 1
    command: paths --from reception-pc --to erp
    output:
      - time: '08:41'
        text: password found in a script
      - time: '09:26'
        text: it opens the backup server
      - time: '10:02'
        text: ERP reached in 3 steps
        line: offensive
      - time: '10:10'
        text: your team has the fix
        line: defensive

statistics:
  - value: 85+
    label: years experience
    sample: true
  - value: 200+
    label: clients protected
    sample: true
  - value: 24/7
    label: security monitoring
    sample: true
  - value: 15+
    label: industries served
    sample: true
  - value: 20+
    label: certifications across the team
    sample: true

# Client logos, from src/data/images. Ask each client first. The link is optional.
# clients:
#   title: Some of our clients
#   items:
#     - name: Holm Shipping
#       image: clients/holm.svg
#       link: /insights/the-case-about-them

expertise:
  eyebrow: Our expertise
  title: Teach, defend and attack, with one team
  blocks:
    - line: awareness
      icon: school
      title: Awareness training
      description: A culture in which people stop and ask.
      detailedDescription: Short campaigns run **all year**, built on the tricks that reach your inboxes. We measure how many people **report** a lure, as well as how many click.
      link: /services/awareness-360
    - line: defensive
      icon: radar-2
      title: Defensive security
      description: Monitoring, detection and incident response.
      detailedDescription: Analysts follow your alerts **around the clock**, on the tools that you already own. When one is real, they **isolate the machine** and call you.
      link: /services/mdr
    - line: offensive
      icon: route
      title: Offensive security
      description: Penetration tests and attack exercises.
      detailedDescription: We go after what you most need to protect, **by hand** and within agreed rules. You get **each step** that worked, and the change that stops it.
      link: /services/penetration

tests:
  eyebrow: Test your defences
  title: Find the way in first
  services: [web-app, network-penetration, assume-breach, redteam, ad-review, physical-breach]

programmes:
  eyebrow: Build and maintain them
  title: Then keep it closed
  services: [gap-analysis, mdr, incident, phishing, vulnerability-scan]
  viewAll:
    title: View All
    description: Compare every service by what it covers and how long it takes.

testimonials:
  eyebrow: Clients
  title: What they say afterwards
  items:
    - quote: By lunch on the second day they were in our finance system. By Friday we had closed all three ways in.
      person: Lene Prøvesen, CISO
      company: Eksempel Kommune
      engagement: Assume breach
      sample: true
    - quote: We rang at twenty past three on a Sunday morning. The person who answered stayed until the trucks left.
      person: Karim Testrup, IT director
      company: Prøve Fragt
      engagement: Incident response
      sample: true
    - quote: Our developers could reproduce every finding from the report alone. That had never happened before.
      person: Sofie Skitsegaard, CTO
      company: Demo Software
      engagement: Web application test
      sample: true
    - quote: They told us not to buy the product that we had budgeted for, and showed us the setting that we already had.
      person: Poul Modelsen, head of IT
      company: Model Maskinfabrik
      engagement: Security review
      sample: true
    - quote: A year ago nobody reported a suspicious email. Now the first report beats the first click.
      person: Amina Udkast, HR manager
      company: Eksempel Akademi
      engagement: Awareness 360
      sample: true
    - quote: We sat side by side, they attacked, and we tuned each alert until it fired. It was our best week of training.
      person: Jens Kladdesen, SOC lead
      company: Prøve Sparekasse
      engagement: Purple teaming
      sample: true

reasons:
  eyebrow: Why choose us
  title: Five things to hold us to
  items:
    - icon: scale
      title: Vendor agnostic
      description: We resell nothing and take no commission.
    - icon: target-arrow
      title: Real-world testing
      description: We use the methods that attackers use on firms like yours.
    - icon: view-360
      title: 360 degree coverage
      description: People, systems and buildings, tested by one team.
    - icon: checklist
      title: Highly professional
      description: Written rules, named consultants and a reviewed report.
    - icon: message-2
      title: Clear communication
      description: One page for the board, and every detail for the engineer.
  links:
    - label: Trust and assurance
      href: /trust
    - label: Read an example report
      href: /example-report

industries:
  eyebrow: Industries
  title: Each sector has its own worst day
  items:
    - title: Public sector
      description: Citizens' records, and case systems that must stay up.
      challenges: [NIS2, Legacy systems, Shared suppliers]
    - title: Technology
      description: A product that ships daily, and customers who audit it.
      challenges: [Build pipelines, Tenant isolation, Cloud identity]
    - title: Finance
      description: Money that moves in seconds, under a supervisor's eye.
      challenges: [DORA, Payment fraud, Partner APIs]
    - title: Manufacturing
      description: Machines that outlive their operating systems by decades.
      challenges: [OT segmentation, Ransomware, Vendor access]
    - title: Education
      description: An open network, with new users by the thousand.
      challenges: [Account takeover, Research data, Own devices]
    - title: Logistics
      description: Terminals where one hour offline fills the yard.
      challenges: [Uptime, Invoice fraud, Partner links]

certifications:
  eyebrow: Team certifications
  title: Skills proven by exam
  # Each is drawn as a badge. To show an image instead, add a file from src/data/images or an
  # https address as "image".
  items:
    - label: OSCP
      sample: true
    - label: OSEP
      sample: true
    - label: CISSP
      sample: true
    - label: CREST
      sample: true
    - label: CISM
      sample: true
    - label: GPEN
      sample: true
    - label: GXPN
      sample: true
    - label: eCPPT
      sample: true
    - label: eWPTX
      sample: true
    - label: CRTO
      sample: true
    - label: eMAPT
      sample: true

closing:
  title: Start with a free consultation
  lead: Half an hour with a consultant. You leave knowing what to do first, even if it is nothing that we sell.
  actions:
    - label: Schedule Free Consultation
      href: /contact
    - label: Request a quote
      href: /quote
