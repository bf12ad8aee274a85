# The quote form's scoping questions. A service lists the ids it needs under `questions`, and one
# that several services share is asked once, so each label must make sense on its own.
# Types: number, text, choice (pick one), choices (pick several). The form adds "Not sure" itself.

- id: headcount
  label: How many people work in your organisation?
  hint: Include temporary staff and consultants who have an account.
  type: number

- id: sites
  label: How many physical sites are in scope?
  type: number

- id: site-locations
  label: Where are the sites we would visit?
  hint: A town and country for each is enough.
  type: text

- id: workstations
  label: How many laptops and desktops do you have?
  type: number

- id: servers
  label: How many servers do you run?
  hint: Count physical, virtual and cloud servers.
  type: number

- id: hosting
  label: Where do your systems run?
  type: choices
  options:
    - On our own premises
    - With a hosting provider
    - In a public cloud
    - As software subscriptions (SaaS)

- id: test-targets
  label: What should the penetration test cover?
  type: choices
  options:
    - Web applications
    - APIs
    - Mobile apps
    - Internet-facing systems
    - The internal network
    - A cloud environment

- id: tester-knowledge
  label: How much will the testers be given beforehand?
  hint: The more we are given, the more we cover in the same time.
  type: choice
  options:
    - Only the targets (black box)
    - Accounts and documentation (grey box)
    - Source code or configuration too (white box)

- id: web-apps
  label: How many web applications should be tested?
  type: number

- id: user-roles
  label: How many user roles do the applications have?
  hint: Customer, case worker and administrator would be three.
  type: number

- id: apis
  label: How many APIs should be tested?
  hint: Count whole APIs, however many endpoints each has.
  type: number

- id: test-environment
  label: Which environment will we test in?
  type: choice
  options:
    - Production
    - A test or staging copy
    - Both

- id: external-addresses
  label: How many internet-facing IP addresses are in scope?
  type: number

- id: internal-hosts
  label: How many devices on the internal network are in scope?
  hint: Include servers, computers, printers and network equipment.
  type: number

- id: fragile-systems
  label: Does the network hold equipment that needs special care?
  hint: Such as production machinery, medical devices or very old servers.
  type: choice
  options:
    - Yes, on a separate network
    - Yes, among the other systems
    - 'No'

- id: scan-frequency
  label: How often should vulnerability scans run?
  type: choice
  options:
    - Once
    - Weekly
    - Monthly
    - Quarterly

- id: wireless-networks
  label: How many Wi-Fi networks do you run?
  hint: Count network names (SSIDs), including guest and hidden ones.
  type: number

- id: wireless-sign-in
  label: How do devices join your Wi-Fi?
  type: choices
  options:
    - A shared key
    - A personal username and password
    - A certificate
    - A guest portal

- id: internet-domains
  label: How many internet domains do you own?
  hint: Include old ones and those used only for email.
  type: number

- id: brands
  label: How many company names and brands should we search for?
  hint: Include subsidiaries and former names.
  type: number

- id: restricted-environments
  label: Which kinds of locked-down environment should be tested?
  type: choices
  options:
    - Virtual desktops
    - Published applications
    - Kiosks or self-service terminals
    - Shared computers or tablets

- id: restricted-profiles
  label: How many different lockdown profiles are there?
  hint: Fifty kiosks with the same setup count as one.
  type: number

- id: starting-point
  label: Where should the simulated intruder start?
  type: choices
  options:
    - An employee's laptop
    - A remote access account
    - A supplier's account
    - An internet-facing server

- id: attack-objective
  label: What should the simulated intruder try to reach?
  hint: In general terms, such as "the payment system" or "the server room".
  type: text

- id: monitoring
  label: Who watches your security alerts today?
  type: choice
  options:
    - Our own team, around the clock
    - Our own team, in office hours
    - An outside provider
    - Nobody in particular

- id: log-sources
  label: Which logs do you already collect?
  type: choices
  options:
    - Endpoint detection (EDR)
    - Sign-ins and directory changes
    - Email
    - Firewall and network
    - Cloud platforms
    - None of these

- id: entry-methods
  label: Which ways in may the attack team try?
  type: choices
  options:
    - Internet-facing systems
    - Deceptive emails
    - Phone calls
    - Entering the premises

- id: attack-stages
  label: Which stages of an attack do you want to practise detecting?
  type: choices
  options:
    - Initial access
    - Persistence
    - Credential theft
    - Lateral movement
    - Data theft

- id: premises
  label: Who else uses the buildings in scope?
  hint: A landlord or other tenants may have to agree to a test.
  type: choice
  options:
    - Only us, and we own them
    - Only us, and we rent them
    - We share them with other tenants

- id: sweep-rooms
  label: How many rooms should be searched for surveillance devices?
  hint: If you suspect eavesdropping, write from another place and another device.
  type: number

- id: sweep-area
  label: How many square metres do the rooms to be searched cover?
  type: number

- id: sweep-vehicles
  label: How many vehicles should be searched?
  type: number

- id: incident-status
  label: Do you have a security incident now?
  hint: If an attack is under way, call the emergency hotline first.
  type: choice
  options:
    - Yes, it is under way
    - We suspect one
    - It is over, and we need to follow up
    - No, we want to be prepared

- id: case-type
  label: What kind of case should be investigated?
  hint: Leave names and details for a phone call.
  type: choice
  options:
    - Data leaving the organisation
    - A compromised mailbox or payment fraud
    - Misuse of access
    - A past intrusion
    - Something else

- id: evidence-items
  label: How many devices and accounts need forensic examination?
  type: number

- id: advice-topics
  label: What do you want advice on?
  type: choices
  options:
    - Strategy and budget
    - Risk analysis and policies
    - Architecture
    - Choosing a product
    - Acting as our security lead

- id: advice-days
  label: How many days of advice do you expect to need each month?
  type: number

- id: languages
  label: Which languages do your staff need?
  type: choices
  options:
    - Danish
    - English
    - Swedish
    - Norwegian
    - German
    - Other languages

- id: awareness-channels
  label: Which parts of the awareness programme do you want?
  type: choices
  options:
    - Posters and visual campaigns
    - Explainer videos
    - Email campaigns
    - E-learning and games

- id: simulation-rounds
  label: How many rounds of simulated messages do you want in a year?
  type: number

- id: mail-platform
  label: Where is your email hosted?
  type: choice
  options:
    - Microsoft 365
    - Google Workspace
    - On our own servers
    - With another provider

- id: work-phones
  label: How many work phones should receive simulated text messages?
  type: number

- id: phone-countries
  label: In which countries are the work phones registered?
  hint: Rules for sender names differ between countries and operators.
  type: text

- id: participants
  label: How many people will take part in the course or exercise?
  type: number

- id: audience
  label: Who is the course or exercise for?
  type: choices
  options:
    - Staff in general
    - Management or the board
    - Developers
    - IT operations
    - The security team

- id: venue
  label: Where should the course or exercise be held?
  type: choice
  options:
    - At our own site
    - At a venue that {brand} arranges
    - Online

- id: exercise-format
  label: What kind of crisis exercise do you want?
  type: choice
  options:
    - A tabletop discussion
    - A hands-on technical lab
    - Both, linked together

- id: ad-domains
  label: How many Active Directory domains do you have?
  hint: Count the domains of every forest.
  type: number

- id: user-accounts
  label: How many user accounts are in your directory?
  hint: Include administrator, service and guest accounts.
  type: number

- id: entra-tenants
  label: How many Entra ID tenants do you have?
  type: number

- id: directory-sync
  label: Is Active Directory synchronised with Entra ID?
  type: choice
  options:
    - 'Yes'
    - No, they are separate
    - We have only one of them

- id: review-subject
  label: Which system or design should be reviewed?
  hint: One sentence on what it does is enough.
  type: text

- id: documentation
  label: How much of your security setup is written down?
  hint: Think of policies, procedures and diagrams.
  type: choice
  options:
    - Most of it, and it is current
    - Some of it, or it is out of date
    - Little or nothing

- id: builds
  label: How many standard builds or images should be reviewed?
  type: number

- id: build-platforms
  label: Which platforms are the builds for?
  type: choices
  options:
    - Windows clients
    - Windows servers
    - Linux
    - macOS
    - Phones and tablets
    - Container images

- id: firewalls
  label: How many firewalls should be reviewed?
  hint: A failover pair with one rule set counts as one.
  type: number

- id: frameworks
  label: Which requirements do you want to be measured against?
  type: choices
  options:
    - NIS2
    - ISO/IEC 27001
    - DORA
    - CIS Controls
    - A customer's requirements
