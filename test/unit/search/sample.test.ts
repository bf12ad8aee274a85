import { brotliCompressSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { buildSearchData } from '../../../src/content/.server/views/search-data';
import { createFinder } from '../../../src/search/find';
import { contents, sampleTest } from '../../support/sample';

// What visitors type, by the page that they want. Like the budget, it holds for the sample only.
const SEARCHES = {
  en: {
    '/careers': 'jobs | careers',
    '/contact': 'phone | book a call | phone number | contact | address',
    '/emergency':
      'somebody is reading my mail | we cannot open any documents | we paid a fake invoice | we have been hacked | we might be hacked | our files are encrypted | ransomeware | ranso | I clicked on a link | data breach',
    '/nis2': 'NIS2 and suppliers | NIS2 | nis 2 | encrypt | cryptography | supply chains',
    '/privacy-policy': 'cookies | privacy',
    '/quote': 'price | pricing | qoute | how much does it cost?',
    '/security': 'report a vulnerability',
    '/services': 'services',
    '/services/ad-review': 'active directory | activedirectory | AD | kerberos',
    '/services/assessment': 'maturity | protect our company | protect our business',
    '/services/assume-breach': 'assume breach | assumed breach',
    '/services/attack-surface': 'attack surface | OSINT',
    '/services/awareness-360': 'awareness | elearning',
    '/services/breakout-assessment': 'citrix',
    '/services/build-review': 'hardening',
    '/services/consultancy': 'CISO',
    '/services/darkweb-credential-monitoring': 'dark web | darkweb | leaked passwords',
    '/services/entra-id': 'Azure AD | Azure | office365 | microsoft 365',
    '/services/gap-analysis': 'ISO 27001',
    '/services/incident': 'incident response',
    '/services/infrastructure-review': 'firewall',
    '/services/investigation': 'forensics | malware analysis',
    '/services/mdr':
      'protect against ransomware | ransomware protection | malware detection | mrd | SOC | MDR | managed detection | 24/7 monitoring',
    '/services/network-penetration': 'network test',
    '/services/password-audit': 'passwords | weak password',
    '/services/penetration':
      'could we be hacked | can we be hacked | pentest | pen test | pen-test | penetration tests | penetraton testing | penetrati | ethical hacking',
    '/services/phishing': 'phising | phishing | phishing test',
    '/services/physical-breach': 'physical security | tailgating',
    '/services/purple-teaming': 'purpleteam',
    '/services/redteam': 'red team | red-teaming',
    '/services/security-review': 'threat modeling',
    '/services/smishing': 'sms',
    '/services/training': 'malware training for staff | training | courses for developers',
    '/services/tscm': 'hidden microphones',
    '/services/vulnerability-scan': 'vulnerability | vulnerabilty scan',
    '/services/war-lab-exercise': 'ransomware drill | tabletop exercise',
    '/services/web-app': 'is our site safe | API | webapp | web application',
    '/services/wireless': 'wifi | wi fi',
    '/team': 'about us | team | who works here',
    '/terms': 'terms',
    '/insights': 'news | case studies',
    '/example-report': 'report sample',
  },
  da: {
    '/careers': 'job | ledige stillinger | karriere | arbejde hos jer',
    '/contact': 'telefon | book et møde | kontakt | telefonnummer',
    '/emergency':
      'nogen læser min mail | vi kan ikke logge ind | intet virker | hacket | virus | ransomwareangreb | vores filer er krypteret | loesesum | hjælp vi er under angreb',
    '/nis2': 'NIS2 | NIS2-loven | nis 2 krav | kryptering | forsyningskæde',
    '/privacy-policy': 'cookies | privatlivspolitik | persondata',
    '/quote': 'pris | priser | hvad koster det? | tilbud',
    '/services': 'ydelser',
    '/services/ad-review': 'active directory',
    '/services/assessment': 'modenhed | risikovurdering | beskyt vores virksomhed',
    '/services/attack-surface': 'angrebsflade',
    '/services/awareness-360': 'awarenesstræning',
    '/services/build-review': 'hærdning',
    '/services/consultancy': 'rådgivning | raadgiver',
    '/services/gap-analysis': 'ISO 27001 | iso27001 | gapanalyse',
    '/services/incident': 'beredskabs aftale | haendelseshaandtering',
    '/services/infrastructure-review': 'firewall | infrastrukturgennemgang',
    '/services/investigation': 'efterforskning | malwareanalyse',
    '/services/mdr': 'døgnovervågning | SOC | beskyt mod ransomware | beskyttelse mod ransomware',
    '/services/network-penetration': 'netværkstest',
    '/services/password-audit': 'adgangskode | kodeord | koder',
    '/services/penetration':
      'kan vi blive hacket | test af indtrængning | pentest | penetrationstest | penetrations test | penetration test | penetrationtest | pentrationstest',
    '/services/phishing': 'phishing | phishing kampagne | phishingsimulering | falske mails',
    '/services/physical-breach': 'fysisk sikkerhed',
    '/services/redteam': 'redteam | red team | angrebssimulering',
    '/services/security-review': 'sikkerhedsgennemgang',
    '/services/smishing': 'sms svindel',
    '/services/training': 'kursus | kurser | undervisning',
    '/services/tscm': 'aflytning',
    '/services/vulnerability-scan':
      'sårbarheder | sårbarhedsscanning | sårbarheds scanning | sarbarhedsscanning | scanning | scanning af sårbarheder',
    '/services/war-lab-exercise':
      'ransomware-øvelse | beredskabsoevelse | øvelse | oevelser | kriseøvelse',
    '/services/web-app': 'webapplikation | hjemmeside | applikationstest',
    '/services/wireless': 'trådløst netværk | traadloes | wifi',
    '/team': 'om os | medarbejdere | hvem arbejder her',
    '/terms': 'vilkår',
    '/insights': 'seneste nyt | kundecases',
  },
};

describe.each(contents.map(buildSearchData))('the index in $language', async (data) => {
  const find = await createFinder(data);

  test('finds every page by its title', () => {
    for (const { title, href } of data.entries.filter(({ closes }) => !closes))
      expect(
        find(title).map((result) => result.href.split('#')[0]),
        title,
      ).toContain(href.split('#')[0]);
  });

  describe('of the sample', () => {
    sampleTest('weighs at most 60 kB', () => {
      expect(brotliCompressSync(JSON.stringify(data)).length).toBeLessThanOrEqual(60_000);
    });

    sampleTest('has the wanted page first', () => {
      for (const [href, searches] of Object.entries(SEARCHES[data.language] ?? {})) {
        for (const typed of searches.split(' | '))
          expect.soft(find(typed)[0]?.href.split('#')[0], typed).toBe(href);
      }
    });
  });
});
