kinds:
  insight: Insight
  role: Open role
  service: Service
  page: Page
  question: FAQ
# A search that holds one of these has the emergency page first. The words may come in any order,
# and "a/b" is either word.
distress:
  - hacked/attacked/breached/compromised/hijacked/infected/defaced/pwned
  - scammed/phished/defrauded/tricked/conned/blackmailed/extorted
  - ransom/virus/malware/trojan/spyware/keylogger/cryptolocker/lockbit/akira
  - breach/cyberattack/ddos/intruder/extortion/blackmail/bitcoin
  - emergency/urgent/hotline/sos/asap
  - attack under/cyber/ongoing/active/now/help/hit
  - incident security/cyber/ongoing/active/now/having/had/report
  - help now/immediately/quick/fast/leaked/stolen
  - hacker/attacker/criminal/fraudster/scammer/thief/thieves in/inside/into/has/have/got/took/stole/changed/want/demand
  - broken/broke into
  - was/been/got tampered/misused/abused/spoofed/impersonated/robbed
  - someone/somebody/stranger in our/my
  - someone/somebody/stranger/hacker/attacker/employee inside/access/got/logged/broke/stole/took/taken/changed/deleted/copied/reading/reads/sending/sent/using/controlling/moving/pretending/impersonating/threatening
  - file/files/documents/folder/drive/server/computer/pc/pcs/laptop/screen/system/network/backup/database/everything encrypted/locked/stolen/deleted/renamed/corrupted/missing/down
  - account/email/mail/mailbox/website/shop/webshop/phone locked/stolen/takeover/down/redirect
  - data/money/information stolen/theft/missing/leak/leaked/published
  - data/password our/my/all encrypted/stolen/changed
  - cant/cannot/unable/wont/nobody open/get/reach/start/access/log/login/sign
  - locked out
  - clicked/opened/downloaded/installed/ran/fell/replied/answered link/attachment/file/zip/pdf/email/something/phishing/scam/fake/bad
  - gave/entered/typed/shared password/login/credentials/code/details/card
  - paid/transfer/wired/sent fake/false/wrong/fraud/scam/scammer
  - asking/demand/want/wants money/payment
  - taken/took over
  - antivirus/defender found/warning/blocked
  - pay/payment unlock/decrypt/back
  - decrypt
  - email/mail/message not/didnt/never send/sent
  - nothing/nobody works/working
  - website/site/screen shows/showing/replaced/changed
  - strange/suspicious/weird/odd/acting/itself/popups/unauthorised/unauthorized
  - unusual/unknown/unexpected/lots login/logon/sign/activity/access/traffic/extension/email/payment/transfer/prompts
  - hostage/threatening/threatened/victim/hit/lost/gone/vanished/disappeared/empty/wiped/unreadable
  - offline/outage/crashed/frozen/paralysed/paralyzed
  - happened/happening us/me
  - data/password/access sale/sold
  - pop ups
  - login/logins/logged/sign abroad/country/russia/china
  - sending/sends spam
# With one of these too, the visitor is preparing, and the emergency page comes second.
planning:
  - exercise/drill/tabletop/simulate/simulation/simulated/rehearse/practice/practise/scenario
  - test/tests/testing/pentest/assess/audit/review/scan/scanning/assume/physical
  - train/course/workshop/awareness/teach/learn
  - prevent/protect/avoid/defend/defence/defense/prepare/ready/readiness/resilience/insurance
  - monitor/detect/plan/plans/planning/playbook/policy/retainer/agreement/deadline/response
  - could/can be hacked/breached/attacked/compromised/hit
  - analysis/analyse/analyze
# The words of a line count as one word.
synonyms:
  - phishing fishing
  - employee staff personnel worker colleague coworker
  - exercise drill rehearsal rehearse practice practise
  - training course class education educate teach lesson seminar
  - website site homepage webpage
  - application app
  - email mail
  - wireless wifi wlan
  - password passphrase passcode
  - vulnerability vuln weakness flaw hole
  - supplier vendor
  - price cost fee pricey expensive cheap
  - job vacancy
  - example sample
  - fake false bogus
  - fraud scam
  - consultancy consultant advice advisor adviser
  - forensic forensics
  - monitoring watch
  - microphone mic bugged bugging wiretap eavesdropping
  - building premises
  - computer pc workstation
  - board directors executive leadership
  - law legislation regulation
  - mfa 2fa multifactor
  - m365 o365
  - centre center
  - defence defense
  - organisation organization company firm business
  - analyse analyze analysis
  - delete erase remove
  - secure safe
  - protect protection prevent prevention
# What visitors call a page. Its labels in the menus find it too.
pageNames:
  home: [home, front page]
  services:
    [
      products,
      solutions,
      offerings,
      catalogue,
      catalog,
      what do you do,
      what we do,
      what do you offer,
    ]
  insights:
    [
      blog,
      news,
      articles,
      posts,
      guides,
      resources,
      knowledge,
      publications,
      white papers,
      cases,
      case studies,
      customer stories,
      success stories,
      references,
      clients,
      customers,
      newsletter,
      rss,
      press,
    ]
  team:
    [
      about,
      about us,
      about the company,
      who are you,
      who we are,
      who works here,
      people,
      employees,
      experts,
      founder,
      management,
      ceo,
    ]
  contact:
    [
      phone,
      telephone,
      phone number,
      call,
      call you,
      call me back,
      email,
      email address,
      address,
      office,
      location,
      where are you,
      directions,
      visit,
      opening hours,
      get in touch,
      write to you,
      send a message,
      book,
      book a meeting,
      book a call,
      free consultation,
      meeting,
      appointment,
      demo,
      sales,
      support,
      customer service,
      talk to someone,
      speak to someone,
      faq,
      questions,
    ]
  careers:
    [
      jobs,
      career,
      hiring,
      work with us,
      join,
      open positions,
      open roles,
      openings,
      apply,
      job application,
      cv,
      resume,
      internship,
      intern,
      graduate,
      recruitment,
      salary,
    ]
  emergency: [help, emergency number, emergency phone]
  nis2: [nis, nis2 requirements, nis2 compliance, nis2 directive]
  quote:
    [
      price,
      price list,
      how much,
      how much does it cost,
      quotation,
      estimate,
      offer,
      get an offer,
      proposal,
      rates,
      hourly rate,
      buy,
      order,
      rfp,
    ]
  privacy-policy:
    [
      privacy,
      cookies,
      cookie settings,
      consent,
      personal data,
      personal information,
      my data,
      delete my data,
      data protection,
      tracking,
      gdpr rights,
    ]
  terms: [terms, terms and conditions, terms of use, legal, disclaimer, copyright]
  security:
    [
      responsible disclosure,
      vulnerability disclosure,
      report a bug,
      found a bug,
      found a vulnerability,
      bug bounty,
      security.txt,
      pgp,
      pgp key,
    ]
# Left out of a search, since they say nothing of what is wanted.
fillerWords: >-
  a about against all also am an and any anyone are as at be been being best but by can could did do does find for from get getting good got had has have here how i if in into is it its just know like looking make many me my need of on or our out page please should so some someone something that the their them there these they this to up us want was we were what when where whether which who why will with would you your
label: Search
placeholder: Search services and pages
close: Close search
count: 'Results: {count}'
noMatch: Nothing matches that. A consultant may still know the answer.
contact: Contact Us
contactDescription: Describe the problem in your own words.
