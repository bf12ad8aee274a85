# The service categories, in the order of the menu and of the tabs on the services page.
# A service joins one by giving its id as `category` in the service's own file.

- id: assessments
  name: Cyber Security Assessments
  description: >-
    We attack an agreed target, such as an application, a network or a locked-down desktop, and show
    you which weaknesses can be used and how to fix them.

- id: advanced
  name: Advanced Security
  description: >-
    For organisations that have fixed the basics and want to know how their people, buildings and
    monitoring hold up against a patient, determined intruder.

- id: managed
  name: Managed Services
  description: >-
    People who watch your systems, step in when something has gone wrong and advise you in between,
    on a running agreement or for a single case.

- id: training
  name: Training & Education
  description: >-
    Campaigns, simulations and courses that teach staff to recognise an attack and report it early,
    with results you can follow over time.

- id: identity
  name: Identity & Access
  description: >-
    Signing in with someone else's account is often easier than breaking in. We examine your
    directories and passwords for the ways it could be done.

- id: other
  name: Other Services
  description: >-
    Reviews of how your systems are designed and configured, done with full access, and exercises
    that let your team rehearse a crisis.
