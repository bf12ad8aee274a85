# The headings and buttons on every service's page. The services themselves are in ../services.
back: Back to Services
overview: Overview
features: What is included
process: Our Process
benefits: Key Benefits
related: Related Services
quote: Request a quote
nis2: NIS2 measures that this supports
nis2Note: This is guidance, not legal advice. No service makes anyone compliant.
glance:
  title: At a glance
  when: Choose it when
  duration: Typical duration
  needs: What we need from you
  deliverables: What you receive
card:
  learnMore: Learn More
  moreFeatures: +{count} more features...
closing:
  title: Is this the right one?
  description: Tell us what you want to find out. If a smaller job would answer it, we will say so.
  action: Talk to an Expert
