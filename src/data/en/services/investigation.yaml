title: Forensic investigation
icon: fingerprint
line: defensive
category: managed
order: 30
inquiry: incident
hotline: true
description: >-
  We preserve and examine computers, phones and cloud accounts to establish what happened, when, and
  what the evidence can support.
longDescription:
  - >-
    An investigation starts with a question: were these files copied before an employee left, or who
    altered the bank details on that invoice? We take verified copies of the relevant devices and
    logs, record everyone who handles them, and rebuild the sequence of events from traces such as
    file metadata, USB history and mailbox audit records.
  - >-
    Evidence fades as logs expire and devices are reused, so put the equipment aside and resist
    looking through it yourself. Traces usually identify an account or a machine, which is less than
    identifying a person. We keep observation and inference apart, and agree the limits of the
    search with your legal adviser before opening an employee's data.
  - >-
    Incident response works at speed to stop an attack and get you running again. An investigation
    takes the time to document each conclusion so that another examiner could check it. Choose it
    when the answer may be disputed by an employee, an insurer or a business partner.
features:
  - Forensic copies with cryptographic hashes
  - A documented chain of custody
  - Computer, phone and mailbox examination
  - Recovery of deleted data where it survives
  - Event timelines built from several sources
benefits:
  - Decisions about a person rest on evidence, including any that clears them.
  - The originals stay available for an opposing expert to examine.
  - You can narrow down which records were opened or copied, where the logs allow it.
  - Lawyers and managers can follow the reasoning without a technical background.
process:
  - title: Frame the questions
    desc: >-
      With you and your legal adviser, we write down what must be answered and which people, periods
      and data are off limits.
  - title: Preserve the evidence
    desc: We export short-lived logs first, then copy the devices and seal the originals.
  - title: Reconstruct events
    desc: >-
      Working on the copies, we line up timestamps across sources and test innocent explanations as
      well as the suspected one.
  - title: State the conclusions
    desc: >-
      Each question gets an answer, the traces behind it and our degree of confidence, even when
      that answer is inconclusive.
cta: Discuss a case
glance:
  when: >-
    You suspect fraud, data theft or misuse of access, and need facts that will stand up to
    challenge.
  duration: 1–4 weeks
  needs: >-
    The devices left untouched, access to the relevant logs and a written mandate for the search.
  deliverables: >-
    A forensic report, a timeline with its sources and the custody record for each item.
keywords: [digital forensics, business email compromise, efterforskning, bevissikring, evidence, police, what happened, malware analysis]
nis2: [b]
questions: [case-type, evidence-items, mail-platform]
