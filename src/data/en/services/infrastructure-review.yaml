title: Infrastructure review
icon: server-2
line: defensive
category: other
order: 30
inquiry: general
description: >-
  We read the configuration of your firewalls, networks, cloud and backups to see whether one
  compromised system could bring down the rest.
longDescription:
  - >-
    The network diagram says that the zones are separate, and the firewall rules often say
    otherwise. We read the actual configuration of firewalls, switches, remote access, hypervisors
    and cloud networks, and work out what can talk to what. Management interfaces get particular
    attention, since whoever controls the virtualisation platform controls every server on it.
  - >-
    We also check whether backups would survive an attacker with administrator rights, and whether a
    restore depends on systems that would be down. The work is done from exports and read-only
    access, which makes it suitable for production networks that cannot tolerate probing. Equipment
    that nobody tells us about may go unnoticed.
  - >-
    Network penetration testing proves what can be exploited from the places where we plug in. This
    review sees all the rules, including those for segments that a tester never reaches, but
    exploits nothing. The settings inside an individual server or laptop are a matter for the build
    review.
features:
  - Firewall rule and segmentation analysis
  - VPN and supplier remote access
  - Hypervisor and management network isolation
  - Cloud network and storage configuration
  - Backup separation and restore dependencies
  - Equipment past its end of support
benefits:
  - Temporary firewall openings that became permanent are found and can be closed.
  - You see how far an outbreak in the office network could spread into production.
  - Circular dependencies in your recovery plan show up before you need the plan.
  - Replacement budgets can go first to the equipment that carries most risk.
process:
  - title: Gather the configurations
    desc: >-
      Your network team exports rule sets, routing tables and backup jobs, with keys and passwords
      removed.
  - title: Redraw the network
    desc: >-
      From those files we derive the zones and permitted flows as they are, and mark where your
      diagram differs.
  - title: Trace the failures
    desc: >-
      We suppose that each zone in turn is lost to an attacker, and follow the effect on management
      systems and backups.
  - title: Plan the segmentation
    desc: >-
      We propose a target layout and divide the move into changes that fit your maintenance windows.
cta: Review your infrastructure
glance:
  when: >-
    Your network has grown piece by piece, or you are preparing a migration or a change of hosting
    provider.
  duration: 2–3 weeks
  needs: >-
    Configuration exports, current diagrams and time with those who run the network and the backups.
  deliverables: >-
    A corrected network diagram, the rules to remove or narrow, and a phased segmentation plan.
keywords: [firewall review, network architecture, cloud configuration, infrastruktur]
nis2: [c, e]
questions: [firewalls, servers, sites, hosting]
