title: Security maturity assessment
icon: gauge
line: defensive
inquiry: general
description: >-
  A broad look at how your organisation handles security today, across people, routines and
  technology, and where to begin improving it.
longDescription:
  - >-
    This is the place to start when you do not know where you stand. We ask what the business could
    least afford to lose, then look at how you govern security, keep track of assets, protect them,
    detect trouble and recover. Interviews are backed by spot checks, such as whether your most
    recent leaver still has an account.
  - >-
    Each area is rated by how dependably it works, from relying on one person's memory to being
    routine and measured. The target level follows from your risks, and few organisations need the
    top one everywhere. The ratings are our judgement from a sample, so they will not reveal
    individual technical flaws.
  - >-
    A gap analysis takes its requirements from a standard that you have to meet. A maturity
    assessment starts from your own risks and asks what is worth doing next. It is wide and fairly
    shallow, and often points to one system that deserves a security review or a penetration test.
features:
  - Interviews across management, IT and operations
  - Identification of critical services and data
  - Spot checks of everyday routines
  - Current and target maturity for each area
  - A 12-month roadmap with rough effort
benefits:
  - Management and IT get the same picture of the starting point.
  - You avoid buying an advanced tool while a basic routine is missing.
  - Tasks that depend on a single person become visible.
  - The same scale can be used next year to show what has moved.
process:
  - title: Name what matters
    desc: >-
      Senior managers tell us which services and information the organisation depends on, and how
      long it could manage without them.
  - title: Interview and sample
    desc: >-
      We ask the people who do the work how it is done, and pick a few recent cases to see for
      ourselves.
  - title: Rate each area
    desc: >-
      We give a level and the reason for it, and you get the chance to correct anything we have
      misunderstood.
  - title: Agree the roadmap
    desc: >-
      In a workshop with management, we choose the few improvements that fit the coming year's money
      and staff.
cta: Find your starting point
glance:
  when: >-
    You have just taken on responsibility for security, or the board has asked how well protected
    you are.
  duration: 2–4 weeks
  needs: About an hour each with a handful of key people, and a view of the tools they use.
  deliverables: A maturity profile, your main risks in business terms and a roadmap for the year.
keywords: [security assessment, health check, risk assessment, NIST CSF, modenhedsanalyse, risikovurdering, security check, security audit, risk analysis, where to start, how secure, protect our company]
nis2: [a, f]
questions: [headcount, sites, hosting, documentation]
