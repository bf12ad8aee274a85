title: Breakout assessment
icon: window-maximize
line: offensive
category: assessments
order: 50
inquiry: offensive
description: >-
  We try to escape from your kiosk, virtual desktop or published application, and show what a user
  could reach outside the lockdown.
longDescription:
  - >-
    A locked-down session is meant to offer a few applications and nothing else. Yet a print
    dialogue can open a file browser, a help link can start a web browser, and either may lead to a
    command prompt. We sit down with the same access as your users and look for every such way out.
  - >-
    After an escape, we test what should contain it: application allowlisting, file permissions, the
    separation between sessions and the firewall around the host. We also try to move files in and
    out by clipboard, mapped drive and USB. Each lockdown profile needs its own test, and an
    application update can open a new route.
  - >-
    A build review compares a machine's settings with a baseline, using administrator access. Here
    we have only the restricted user's screen and keyboard, and we stop at the first systems beyond
    the host. To follow an intruder onwards through the organisation, choose assume breach.
features:
  - Kiosks, virtual desktops and published apps
  - Escapes through dialogues, shortcuts and macros
  - Application allowlist bypasses
  - Privilege escalation on the session host
  - Clipboard, drive and USB data transfer
benefits:
  - You know what a contractor or a passer-by can do with the screen you gave them.
  - Restrictions that merely hide a function are told apart from those that block it.
  - You find out whether one user's session exposes another's files on a shared host.
  - A flaw in a kiosk design is caught before it is copied to every location.
process:
  - title: Define the boundary
    desc: >-
      You tell us what the user is supposed to see and do. Anything beyond that counts as an escape.
  - title: Find a way out
    desc: >-
      We work through menus, file pickers, key combinations and link handlers in search of a way to
      run our own commands.
  - title: Explore the host
    desc: >-
      Outside the lockdown, we look for stored credentials, higher privileges and neighbouring
      systems that answer.
  - title: Tighten the lockdown
    desc: >-
      For each route, we name the policy or rule that closes it and check that it leaves the
      intended task possible.
cta: Test your lockdown
glance:
  when: >-
    Suppliers, students or the public use a restricted desktop or terminal connected to your
    network.
  duration: 3–5 days
  needs: An ordinary account for each profile, and the device itself if it is a kiosk.
  deliverables: A screen recording of each escape, with the policy change that prevents it.
keywords: [Citrix, VDI, remote desktop, thin client, lockdown escape, fjernskrivebord]
nis2: [f, i]
questions: [restricted-environments, restricted-profiles, test-environment]
