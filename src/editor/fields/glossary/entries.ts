import type { Terms } from './terms.ts';

const SUMMARY: Terms[string] = ['Description', 'A sentence or two, for cards and search results.'];

/** Services, pages of text, insights and roles. */
export const ENTRIES: Terms = {
  'services.category': [
    'Category',
    'The heading that it stands under in the menu, such as “Managed services”.',
  ],
  'services.inquiry': [
    'Topic in the contact form',
    'The topic that is chosen for a visitor who comes from this service.',
  ],
  'inquiry option.mdr': ['Monitoring (MDR)'],
  'services.hotline': [
    'Show the hotline first',
    'For a service that is needed during an attack. If you choose neither, one with the topic Incident does.',
  ],
  'services.description': SUMMARY,
  'services.longDescription': ['Overview', 'One entry for each paragraph.'],
  'services.features': [
    'What is included',
    'One entry for each part, such as “A retest of every finding”.',
  ],
  'services.benefits': [
    'What the client gains',
    'One entry for each, such as “You know what to fix first”.',
  ],
  'services.process': [
    'Steps of the work',
    'In their order, such as “Scoping”, “Testing” and “Report”.',
  ],
  'services.glance': ['At a glance', 'A box of facts near the top of the page.'],
  'glance.when': ['When to choose it', 'Such as “Before a new application goes live”.'],
  'glance.duration': ['How long it takes', 'Such as “1–2 weeks”.'],
  'glance.needs': ['What you need from the client', 'Such as “Two test accounts”.'],
  'glance.deliverables': ['What the client gets', 'Such as “A report and a walk-through”.'],
  'services.price': ['Price', 'Such as “From DKK 60,000, excluding VAT”.'],
  'services.contact': ['Contact person', 'One of the people on the Team page.'],
  'services.nis2': ['NIS2 measures', 'Those of Article 21(2) that the service supports.'],
  'nis2 option.a': ['(a) Risk analysis and policies'],
  'nis2 option.b': ['(b) Incident handling'],
  'nis2 option.c': ['(c) Business continuity'],
  'nis2 option.d': ['(d) Supply chain'],
  'nis2 option.e': ['(e) Acquisition and development'],
  'nis2 option.f': ['(f) Assessing the measures'],
  'nis2 option.g': ['(g) Cyber hygiene and training'],
  'nis2 option.h': ['(h) Cryptography'],
  'nis2 option.i': ['(i) Personnel, access and assets'],
  'nis2 option.j': ['(j) Multi-factor authentication'],
  'services.questions': [
    'Questions for a quote',
    'What the quote form asks about this service, such as the number of employees.',
  ],

  'documents.description': SUMMARY,
  'insights.description': SUMMARY,
  'insights.date': ['Date', 'With a date in the future, it is published on that day.'],
  'insights.kind': [
    'Kind',
    'A case tells of work for a client, and an advisory warns of a threat, such as a new vulnerability.',
  ],
  'insights.author': ['Author', 'One of the people on the Team page.'],
  'insights.services': [
    'Related services',
    'The article links to these, and their pages to the article.',
  ],
  'roles.description': SUMMARY,
  'roles.date': ['Date', 'The day on which the role is posted.'],
  'roles.closes': ['Last day to apply'],
  'roles.place': ['Place of work', 'Such as “Aarhus, or from home”.'],
  'roles.employment': ['Kind of employment'],
};
