import { Container } from '@mantine/core';
import type { ReactNode } from 'react';
import { ArrowLink } from '~/components/arrow-link';
import { Certifications } from '~/components/certifications';
import { Faq } from '~/components/faq';
import { FormCard } from '~/components/form-card';
import { KeyDetails } from '~/components/key-details';
import { getContent } from '~/content/.server/content';
import { getKeyDetails } from '~/content/.server/views/key-details';
import { listMeasures } from '~/content/.server/views/measures';
import { buildFaqData } from '~/content/.server/views/structured-data';
import { ContactForm } from '~/forms/contact/contact-form';
import text from '~/theme/text.module.css';
import type { Route } from './+types/route';
import { ContactDetails } from './contact-details';
import classes from './contact.module.css';
import { RunningText } from '~/components/running-text';

export async function loader({ request }: Route.LoaderArgs) {
  const content = await getContent(request);
  const { primary, support } = content.site.emails;
  return {
    ...content.pages.contact,
    structuredData: buildFaqData(content),
    emails: { primary, support },
    booking: content.site.booking,
    publicKey: getKeyDetails(content),
    sharedLabels: content.forms,
    catalogue: {
      services: content.services.map(({ id, title, inquiry }) => ({ id, title, inquiry })),
      measures: listMeasures(content),
    },
  };
}

export default function Contact({ loaderData }: Route.ComponentProps): ReactNode {
  const {
    hero,
    booking,
    bookingLabel,
    details,
    form,
    faq,
    emails,
    publicKey,
    sharedLabels,
    catalogue,
  } = loaderData;
  return (
    <>
      <Container className={classes.layout}>
        <div className={classes.hero}>
          <p className={text.label}>{hero.eyebrow}</p>
          <h1>{hero.title}</h1>
          <p className={text.lead}>
            <RunningText>{hero.lead}</RunningText>
          </p>
          {booking && (
            <p data-screen-only>
              <ArrowLink href={booking}>{bookingLabel}</ArrowLink>
            </p>
          )}
        </div>
        <FormCard id="contact-form" title={form.title} lead={form.lead}>
          <ContactForm
            to={emails.primary}
            labels={form}
            sharedLabels={sharedLabels}
            catalogue={catalogue}
          />
        </FormCard>
        <div>
          {details && <ContactDetails labels={details} support={emails.support} />}
          {publicKey && <KeyDetails {...publicKey} />}
        </div>
      </Container>
      {faq && <Faq id="faq" heading={faq} items={faq.items} />}
      {loaderData.certifications && <Certifications {...loaderData.certifications} />}
    </>
  );
}
