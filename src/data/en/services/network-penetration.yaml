title: Network penetration testing
icon: network
line: offensive
inquiry: offensive
description: >-
  We attack your servers and network services from the internet, from inside or both, to show which
  of them would let an intruder in.
longDescription:
  - >-
    From outside, we go through everything that answers on your public addresses, such as VPN
    gateways, mail servers and remote administration. From inside, we begin with a network socket
    and no account. We look for unpatched services, default passwords and protocols that let us
    intercept or relay another machine's authentication, and use them to gain access.
  - >-
    We also test whether traffic that should be blocked between segments gets through. Password
    guessing is paced to stay under your lockout limits, and exploits that might crash a service
    need your approval first. Internal results depend on where we are connected, so choose the
    segments that a visitor or an infected computer would be on.
  - >-
    Our general penetration testing can mix applications, cloud and networks in one scope. This test
    keeps to hosts and protocols, and gives web applications only a surface check. It aims to cover
    the whole address range, whereas assume breach starts with a valid account and heads for a few
    chosen objectives.
features:
  - External and internal address ranges
  - TCP and UDP service enumeration
  - Exploitation of missing patches and default passwords
  - Name resolution poisoning and NTLM relay
  - Password spraying within lockout limits
  - Segmentation tests between network zones
benefits:
  - You learn what someone could do with just a cable in a meeting room.
  - Printers, cameras and management cards get the same attention as servers.
  - The separation between zones is proved or disproved with real traffic.
  - >-
    Protocol weaknesses that no update will remove are shown in action, with the setting that stops
    them.
process:
  - title: Connect the test device
    desc: >-
      You confirm the address ranges and plug our small appliance into the agreed segment. External
      work comes from addresses we give you.
  - title: Enumerate hosts and services
    desc: >-
      We sweep the ranges for open ports and listen to broadcast traffic to see what machines give
      away unasked.
  - title: Compromise and pivot
    desc: >-
      We take over the hosts we can and use each as a new vantage point on the rest of the network.
  - title: Sort by root cause
    desc: >-
      Affected hosts are grouped under the patch, password or protocol at fault, and the appliance
      is wiped and collected.
cta: Test your network
glance:
  when: You run your own servers or office network and want its exposed services tested by hand.
  duration: 1–2 weeks
  needs: >-
    Address ranges, a network port or virtual machine for our device, and a list of fragile hosts.
  deliverables: >-
    Findings by host and port, proof of each compromise and a table of traffic that crossed between
    zones.
keywords: [network test, internal network, external network, perimeter, LAN, netværkstest]
nis2: [e, f]
questions: [external-addresses, internal-hosts, sites, fragile-systems]
