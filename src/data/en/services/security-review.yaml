title: Security review
icon: file-search
line: defensive
category: other
order: 10
inquiry: general
description: >-
  We examine the design of one system, from data flows to administrator access, and find the flaws
  that no patch would fix.
longDescription:
  - >-
    Some weaknesses are decisions: an integration that trusts whatever it is sent, a support role
    that can see every customer, a log that the administrator can erase. We take one system, planned
    or running, and draw how data moves through it. At each point where trust changes hands, we ask
    what could go wrong and what prevents it.
  - >-
    The answers come from design documents, conversations with the engineers and a look at selected
    settings and code. Nothing is attacked, so the review can be done before anything is built. It
    follows that a sound design may still be implemented with bugs, and we mark the assumptions that
    a later penetration test should check.
  - >-
    A maturity assessment looks across the whole organisation, and a gap analysis measures it
    against a named standard. A security review goes deep into a single system and judges it by the
    threats it faces. The shared network and platforms underneath are covered by the infrastructure
    review.
features:
  - Data flow and trust boundary diagrams
  - Threat modelling with your engineers
  - Authentication and authorisation design
  - Integrations and handling of secrets
  - Audit logging and operational access
benefits:
  - Design mistakes are found while changing them still means editing a drawing.
  - The system's owner knows which risks come with approving it.
  - Unspoken assumptions between teams are written down and checked.
  - Your architects keep a threat model that they can extend with the next feature.
process:
  - title: Draw the system
    desc: >-
      At a whiteboard with its builders, we set down components, users and data until everyone
      agrees with the picture.
  - title: List the threats
    desc: >-
      For every boundary on the drawing, we consider how someone could impersonate, alter, read or
      disrupt.
  - title: Inspect the safeguards
    desc: >-
      We ask to see the control that answers each serious threat, whether in a specification, a
      setting or the code.
  - title: Weigh design changes
    desc: >-
      Where a threat has no answer, we set out the alternatives and what each costs in effort and
      convenience.
cta: Review a design
glance:
  when: You are building, buying or redesigning a system that will hold sensitive data.
  duration: 1–3 weeks
  needs: Whatever design documents exist, and two workshops with the people who know the system.
  deliverables: >-
    A threat model, recommended design changes and a list of the risks that would remain.
keywords: [design review, architecture review, secure by design, STRIDE, trusselsmodellering]
nis2: [a, e]
questions: [review-subject, hosting, documentation]
