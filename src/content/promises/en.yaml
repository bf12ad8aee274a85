# What the sample of any release promises in the name of the firm, as `listSentences` gives it.
# A sentence stays here after the sample has changed, since an older folder may have it.
promises:
  hours:
    - 'hotline.hours: 24/7'
    - 'responseTimes.hotline.initial.en: 30 min'
    - 'responseTimes.hotline.onSite.en: 2 hours'
    - 'responseTimes.faq.remote.en: 1 hour'
    - 'responseTimes.faq.onSite.en: 24 hours'
    - Managed detection and incident response, day and night.
    - Your message goes to a consultant, who answers within one working day.
    - For an incident that comes by email or can wait, remote incident response typically begins within {faqRemoteResponse}, and we can be on site within about {faqOnSiteResponse}.
    - An emergency called in to the hotline goes first.
    - Call {hotline}, and we respond in under {initialResponse} and are on site in under {onSiteResponse} if needed.
    - Penetration testing, 24/7 detection and response, and awareness training from a Danish firm that sells no products.
    - We break in with your permission, stand guard at night and train your staff.
    - 'statistics.value: 24/7'
    - Analysts follow your alerts around the clock, on the tools that you already own.
    - When one is real, they isolate the machine and call you.
    - If we find something critical, we call the same day.
    - We confirm your report within three working days, and tell you when the flaw is fixed.
    - If a breach at our end affects your data, we call you without undue delay, and always within 24 hours of learning of it.
    - We answer within five working days.
    - '{hotlineOtherwise} Our initial response comes within {initialResponse}, and we can be on site within {onSiteResponse} if needed.'
    - Our analysts watch your endpoints, identities and cloud around the clock, investigate the alerts and contain the real threats.
    - With managed detection and response (MDR), our analysts receive the signals from your endpoints, sign-ins and cloud services at all hours.
    - Analysts on duty day and night
    - Nights, weekends and holidays are covered without a shift rota of your own.
    - Call {phone}, and we respond in under {initialResponse} and are on site in under {onSiteResponse} if needed.
    - Call {phone}, day or night.
    - 'hero.hotline: Emergency hotline, 24/7'
    - 'responseTimes.value: 24/7'
    - We call on the day that we find something critical.
    - Our initial response comes within {initialResponse}, and we can be on site within {onSiteResponse} if needed.
    - An emergency line answered around the clock
    - 'responseTimes.hotline.initial: 30 min'
    - 'responseTimes.hotline.onSite: 2 hours'
    - 'responseTimes.faq.remote: 1 hour'
    - 'responseTimes.faq.onSite: 24 hours'
    - Remote incident response typically begins within {faqRemoteResponse}, and we can be on site within about {faqOnSiteResponse}.
    - Connecting the sources and learning what is normal usually takes about four weeks.
    - We follow up serious alerts from the day that a source is connected.
    - Remote and on-site containment
    - 'responseTimes.label: monitoring and support'
  legal:
    - We then use our own test accounts, agree the hours with you and leave out anything that deletes data or sends messages to real customers.
    - We make no automated decisions about you, and do no profiling.
    - The basis is our legitimate interest in answering those who contact us (Article 6(1)(f)), or steps towards a contract if you are the client yourself (Article 6(1)(b)).
    - We do not add you to a mailing list.
    - The basis is our legitimate interest in carrying out and documenting the agreement with your organisation (Article 6(1)(f)), or the contract if it is with you (Article 6(1)(b)).
    - Personal data in a client's systems is handled on the client's instructions, under a data processing agreement.
    - The basis is our legal obligation under the Danish Bookkeeping Act (Article 6(1)(c)).
    - Only the people who take part in hiring read them.
    - The basis is the steps towards an employment contract that you ask for by applying (Article 6(1)(b)).
    - The basis is our legitimate interest in securing our systems (Article 6(1)(f)).
    - The basis is our legitimate interest in keeping the site safe and available (Article 6(1)(f)).
    - We never sell personal data.
    - Beyond that, we hand it over only when you ask us to, or to an authority when the law requires it.
    - Write to {privacyEmail} for a copy.
    - Our mailboxes are open only to the staff who need them.
    - When the site or our practice changes, we change this page and its date.
    - Give us 90 days to fix the flaw before you publish it.
    - We take no legal action over research that follows this page.
    - We pay no bounty, but will credit you if you wish.
    - We test nothing until its owner has authorised the scope in writing.
    - Danish law applies to these terms, and disputes are heard by the Danish courts.
    - Data processing agreement; Signed before we start; Our template, or we use yours
    - A test or an investigation can bring us into contact with personal data, so we sign an agreement before we get access.
    - It sets out your instructions, our safeguards, your right to audit us and the sub-processors that we use.
    - We give 30 days' notice of a new sub-processor, so that you can object.
    - We neither move them outside the EU/EEA nor access them from there.
    - Only the people on your job have access, with a hardware security key.
    - We confirm deletion in writing.
    - Before anyone joins us, we check their identity, references and criminal record certificate.
    - Everyone signs a confidentiality agreement that outlasts their employment.
    - You know who will do the work before we start, and we use no subcontractor without your written consent.
    - We neither move them outside the EU/EEA nor open them from there.
    - Beyond that, we hand it over only when you ask us to or the law requires it.
  insurance:
    - Among others OSCP, CISSP, CEH, CISM, GPEN and GXPN.
    - Our proposal names the consultants on your job, with what each of them holds.
    - ISO 27001; Certified, for all services; Certificate and statement of applicability
    - ISAE 3000; A type 2 report every year; The latest report, in confidence
    - D-mærket; Not held; See the two above
    - Staff clearance; All are screened, and some hold a security clearance; Confirmation for each consultant
    - Liability insurance; DKK 20 million a year; Insurance certificate
    - SKI framework agreements; Not a supplier at present; A direct quote or a tender
    - Our ISO 27001 certificate covers testing, monitoring, incident response and training, along with the office and systems that we deliver them from.
    - Each year, an independent auditor issues an ISAE 3000 report on how we handle personal data for clients.
    - 'It is of type 2: it examines whether the controls worked throughout the year.'
    - You get the whole report, including any exceptions.
    - We do not hold D-mærket.
    - If your tender asks for it, ask us for a comparison of its criteria with our audited controls.
    - Several of our consultants hold a security clearance for work with public authorities.
    - Our professional indemnity insurance covers up to DKK 20 million a year.
    - It expressly includes authorised security testing and incident response.
    - We are not on an SKI framework agreement at present.
    - We give direct quotes, answer tenders and can work as a named subcontractor to your existing supplier.
    - We invoice electronically, to your EAN number.
    - Staff clearance; All are screened, and some are cleared; Confirmation for each consultant
    - Several of our consultants have been security cleared for work with public authorities.
  retention:
    - 'privacy.inquiriesKeptFor: 12 months'
    - 'privacy.clientDataKeptFor: 3 years'
    - 'privacy.applicationsKeptFor: 6 months'
    - 'privacy.logsKeptFor: 30 days'
    - We delete an application {applicationsKeptFor} after our decision, unless you consent to our keeping it for another year (Article 6(1)(a)).
    - If no work follows, we delete them after 12 months.
    - We delete them three years after the work ends.
    - We keep invoices and other accounting records for five years from the end of the financial year.
    - We delete an application six months after our decision, unless you consent to our keeping it for another year (Article 6(1)(a)).
    - We delete your details 12 months after the case is closed.
    - They are deleted within 30 days.
    - Passwords and hashes; When the job ends
    - Test evidence and notes; 90 days after the report or the retest
    - Monitoring logs; After 12 months
    - Reports; After 3 years, or sooner if you ask
    - Forensic copies; When you tell us that the case is closed
    - We delete an application six months after our decision, unless you agree that we keep it longer.
  providers:
    - Eksempel Hosting, Eksempel Mail, Eksempel Regnskab
    - Our hosting, email and accounting providers ({processors}) handle it on our instructions, under data processing agreements, and our auditor sees the accounting records.
    - Our hosting, email and accounting providers handle it on our instructions, under data processing agreements, and our auditor sees the accounting records.
    - Our hosting and email providers are American, so logs and emails may be transferred to the United States, outside the EU/EEA.
    - A transfer rests on the European Commission's adequacy decision for the EU-US Data Privacy Framework where the provider is certified under it, and otherwise on the Commission's standard contractual clauses.
    - Where data is kept; Denmark, with backups in the EU; List of sub-processors
    - Evidence, logs and reports are stored encrypted in Denmark, with backups in another EU country.
    - Our hosting, mail and accounting providers handle it on our instructions, under data processing agreements, and our auditor sees the accounting records.
    - Our hosting and mail providers are American, so logs and emails may be transferred to the United States, outside the EU/EEA.
    - Our mail and hosting providers handle it on our instructions.
  updated:
    - 'Last updated: May 24, 2025'
  jobs:
    - You work in pairs, and a colleague reviews every report.
    - Courses, exams and lab time are paid for, and take place in working hours.
    - Work from home or the office.
    - On-call weeks are planned well ahead and paid back in time off.
    - You can become more senior by going deeper.
    - We meet every week to go through what worked and what we missed.
    - An answer within five working days
    - A future colleague reads your application.
    - You will hear from us either way.
    - Half an hour by video, then two hours together on a practice system.
    - There is no take-home task.
    - A decision within three weeks
    - You get an offer, or our reasons.
    - We read every application, even when no position is advertised.
    - You will work in a pair, on jobs that mostly last one or two weeks.
    - We ask to see a criminal record certificate before you start, and some clients require a security clearance.
    - A 37-hour week, with pension and six weeks of holiday.
    - Ten working days a year for courses and lab time, with exams paid for.
    - A desk in {city} and the choice of working from home.
    - Expect about four days a month at clients' sites.
    - You will hear from us within five working days.
    - Next come a half-hour video call and two hours together on a practice system.
    - Investigate real alerts beside an experienced analyst, for 15 hours a week that fit around your studies.
    - For the first two months, you work through every case with an experienced analyst.
    - After that you take your own, and a colleague approves any action in a client's systems.
    - You are never on duty alone, and you do not work nights.
    - Since you will see clients' data, we ask for a criminal record certificate and a confidentiality agreement before you start.
    - About 15 hours a week, paid by the hour, on two days that suit your timetable.
    - Time off for exams.
    - A mentor, and a desk with the team in {city}.
    - The chance to write your thesis with us, using data from the lab.
    - You hear from us either way.
    - There is no homework.
    - We read every application, also when no position is advertised.
    - You hear from us within five working days.
    - Then come half an hour by video and two hours together on a practice system, with no homework.
    - You are never on duty alone, and you work no nights.
  firm:
    - '{brand} is now fully dedicated to awareness, defensive and offensive security.'
    - After a strategic demerger from our sister group, {brand} is fully dedicated to awareness, defensive and offensive security.
    - A vendor-agnostic cybersecurity company, based in Denmark.
    - The first conversation is free.
    - A typical penetration test takes 1-2 weeks, depending on the number of systems and user roles.
    - We are vendor agnostic and take no commission.
    - We sell no products, so you can trust the advice.
    - 'statistics.value: 85+'
    - 'statistics.value: 200+'
    - 'statistics.value: 15+'
    - 'statistics.value: 20+'
    - We resell nothing and take no commission.
    - Written rules, named consultants and a reviewed report.
    - Start with a free consultation
    - Half an hour with a consultant.
    - The consultant who scopes your job also carries it out and explains the result.
    - You will know their name before we start.
    - Both still take client work, and one of them reads every report.
    - Attackers and defenders share one office, and learn from each other's cases.
    - 'additional.count: +8'
    - From DKK 60,000, excluding VAT
    - Independent security testing, defence and training from Denmark.
    - Independent cybersecurity in Denmark
    - We are tied to no vendor, so the advice may be to use a licence you already have.
    - Independent cybersecurity · Denmark
    - 'reasons.items.title: Vendor agnostic'
    - 'hero.actions.label: Schedule Free Consultation'
    - 'closing.actions.label: Schedule Free Consultation'
    - 'navigation.contactInMenu: Schedule Free Consultation'
    - Monitoring, detection and incident response.
    - People who watch your systems, step in when something has gone wrong and advise you in between, on a running agreement or for a single case.

# The titles of the sample's services, by their id.
services:
  ad-review: [Active Directory review]
  assessment: [Security maturity assessment]
  assume-breach: [Assume breach]
  attack-surface: [Attack surface and OSINT]
  awareness-360: [Awareness 360]
  breakout-assessment: [Breakout assessment]
  build-review: [Build review]
  consultancy: [Security consultancy]
  darkweb-credential-monitoring: [Dark web credential monitoring]
  entra-id: [Entra ID review]
  gap-analysis: [Gap analysis]
  incident: [Incident response]
  infrastructure-review: [Infrastructure review]
  investigation: [Forensic investigation]
  mdr: [Managed detection and response]
  network-penetration: [Network penetration testing]
  password-audit: [Password audit]
  penetration: [Penetration testing]
  phishing: [Phishing simulation]
  physical-breach: [Black teaming]
  purple-teaming: [Purple teaming]
  redteam: [Red teaming]
  security-review: [Security review]
  smishing: [Smishing simulation]
  training: [Security training]
  tscm: [Counter-surveillance (TSCM)]
  vulnerability-scan: [Vulnerability scanning]
  war-lab-exercise: [War lab exercise]
  web-app: [Web application testing]
  wireless: [Wireless testing]
