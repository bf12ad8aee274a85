title: Wireless testing
icon: wifi
line: offensive
category: assessments
order: 30
inquiry: offensive
description: >-
  We test your Wi-Fi on site: who can join it, whether devices trust a fake copy of it, and what a
  guest can reach once connected.
longDescription:
  - >-
    Your wireless network may well reach the car park and the floor below. We visit with directional
    antennas and our own access points to see what someone there could do. That includes capturing
    WPA2 handshakes to guess a shared key offline, and imitating your corporate network to see
    whether laptops check its certificate before offering their credentials.
  - >-
    We then join each network as a guest, an employee or a device, and test what it can reach.
    Anything that disconnects users happens only in an agreed window, and we leave your neighbours'
    networks alone. The findings apply to the places we visit, although sites with a common
    configuration can be covered by a sample.
  - >-
    Network penetration testing begins with a connection already in place. This test asks whether
    someone within radio range could get that connection. It covers Wi-Fi only: looking for hidden
    microphones and other transmitters takes different instruments, and is the job of a
    counter-surveillance sweep.
features:
  - WPA2 and WPA3 configuration checks
  - 802.1X and certificate validation tests
  - Evil twin attacks against agreed devices
  - Guest network and client isolation
  - Search for unauthorised access points
benefits:
  - You know from which public places your networks can be attacked.
  - You find out whether staff devices would give their credentials to an impostor network.
  - The separation of visitors from internal systems is checked from a visitor's seat.
  - Access points that someone plugged in without asking are traced to a room.
process:
  - title: Radio survey
    desc: >-
      We walk the building and its surroundings, recording every access point, its encryption and
      how far it carries.
  - title: Attack the authentication
    desc: >-
      We try to recover shared keys, force weaker protocols and lure agreed devices onto a copy of
      your network.
  - title: Cross between networks
    desc: >-
      From each Wi-Fi network in turn, we try to reach other clients, the controller and your
      internal systems.
  - title: Correct the profiles
    desc: >-
      We specify the changes for both the controller and the Wi-Fi profiles that you push to
      devices.
cta: Plan a wireless test
glance:
  when: You have moved, replaced your Wi-Fi or share a building with people you do not know.
  duration: 2–4 days per site
  needs: Site access, floor plans, your network names and a standard laptop and phone.
  deliverables: An annotated floor plan, the results for each network and the settings to change.
keywords: [WLAN, WPA, rogue access point, trådløst netværk]
nis2: [e, f]
questions: [sites, site-locations, wireless-networks, wireless-sign-in]
