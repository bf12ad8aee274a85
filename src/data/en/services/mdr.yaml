title: Managed detection and response
icon: radar-2
line: defensive
category: managed
order: 20
inquiry: mdr
description: >-
  Our analysts watch your endpoints, identities and cloud around the clock, investigate the alerts
  and contain the real threats.
longDescription:
  - >-
    An alert at three on a Sunday morning only helps if someone reads it. With managed detection and
    response (MDR), our analysts receive the signals from your endpoints, sign-ins and cloud
    services at all hours. They work out whether each alert is an attack and, if it is, isolate the
    machine or suspend the account.
  - >-
    You decide beforehand what we may do without asking, so a laptop can be cut off at once while a
    production server waits for your word. We use your existing tools where they give us enough to
    go on. Systems that send no data are invisible to us, and patching remains with your IT team.
  - >-
    Vulnerability scanning finds weaknesses that someone might use, while MDR looks for someone
    using them. It covers the first containment. If an intrusion turns out to need a full clean-up
    and rebuild, the case passes to incident response along with the evidence already gathered.
body: |
  ## An example of a mandate

  The mandate says what our analysts may do before they have reached you. A first version often looks like this:

  | When we confirm | We act at once | We ask you first |
  | --- | --- | --- |
  | Malware on a laptop | Isolate the laptop | Wipe it |
  | A hijacked account | Block it and revoke its sessions | Contact those it wrote to |
  | An intruder on a server | Collect evidence and phone you | Take it off the network |

  Our page on [how we protect your data](/trust) says where your logs are kept and who can read them.
features:
  - Analysts on duty day and night
  - Endpoint, identity and cloud monitoring
  - Containment within limits that you set
  - Threat hunting in your collected data
  - Detection rules tuned to your environment
  - A monthly review of cases and blind spots
benefits:
  - Nights, weekends and holidays are covered without a shift rota of your own.
  - Your team hears about investigated cases and is spared the raw alert queue.
  - A compromised laptop can be off the network before its owner gets to work.
  - An odd sign-in and an odd process are recognised as parts of the same attack.
process:
  - title: Connect the sources
    desc: >-
      We link up your sensors and logs, and send a test event through each to confirm that it
      arrives.
  - title: Learn what is normal
    desc: >-
      During the first weeks, we get to know your administrators' tools and scheduled jobs so that
      they stop raising alarms.
  - title: Set the mandate
    desc: >-
      For each group of systems, you choose what we may contain on our own and whom we should wake.
  - title: Watch and intervene
    desc: >-
      Analysts follow up alerts, hunt for what the rules miss and write down the reasoning behind
      every action.
faq:
  - question: Do we have to replace our security tools?
    answer: >-
      Seldom. We first check what your current tools and licences can send us, and tell you which
      gaps would remain.
  - question: How long does it take to get started?
    answer: >-
      Connecting the sources and learning what is normal usually takes about four weeks. We follow
      up serious alerts from the day that a source is connected.
  - question: Do you report incidents to the authorities for us?
    answer: >-
      No, that duty stays with you. We give you the timeline and the technical facts that the report
      asks for.
cta: Discuss monitoring
glance:
  when: Your security tools raise alerts that nobody has time to read, least of all at night.
  duration: Ongoing
  needs: Sensors on your computers and servers, access to the logs and an on-call contact list.
  deliverables: >-
    A case note for each confirmed threat, and a monthly report on activity and coverage.
keywords: [SOC, security operations centre, 24/7 monitoring, EDR, XDR, SIEM, overvågning, SOC as a service, MSSP, security monitoring, log monitoring, outsourced security, antivirus, protection, malware detection, protect against ransomware]
nis2: [b]
questions: [workstations, servers, log-sources, monitoring, hosting]
sample: true
