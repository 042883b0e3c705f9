import type { ReactNode } from 'react';
import { upload } from '#back-office/api/upload.ts';
import { websiteTexts } from '#back-office/texts/website.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { Switch } from '#back-office/ui/switch.tsx';
import { call } from '#kit/api/call.ts';
import { TextArea, TextField } from '#kit/ui/field.tsx';
import { websiteApi, type Website } from '#shared/api/website.ts';
import { PHOTO_SIZES } from '#shared/photo-sizes.ts';
import { EditsForm } from '../edits-form.tsx';
import { PhotoBox } from '../photo-box.tsx';
import { useEdits } from '../use-edits.ts';
import { Address } from './address.tsx';
import { useWebsite } from './use-website.ts';
import { WebsitePage } from './website-page.tsx';
import styles from './website.module.css';

const texts = websiteTexts.page;

function LandingForm({ website }: { website: Website }): ReactNode {
  const { isPublished, headline, tagline, linksToClasses, image } = website;
  const form = useEdits({ isPublished, headline: headline ?? '', tagline: tagline ?? '', linksToClasses });
  return (
    <>
      <Address isPublished={isPublished} />
      <EditsForm
        edits={form}
        schema={websiteApi.update.input}
        save={(changes) => call(websiteApi.update, changes)}
      >
        <Card title={texts.title} hint={texts.hint} className={styles.hero}>
          <Switch
            label={texts.publish}
            hint={texts.publishHint}
            checked={form.values.isPublished}
            onChange={(on) => form.set({ isPublished: on })}
          />
          <TextField label={texts.headline} hint={texts.headlineHint} {...form.field('headline')} />
          <TextArea label={texts.tagline} hint={texts.taglineHint} rows={2} {...form.field('tagline')} />
          <PhotoBox
            label={texts.picture}
            hint={texts.pictureHint}
            photo={image}
            size={PHOTO_SIZES.fullScreen}
            upload={(file) => upload(websiteApi.uploadPicture, {}, file)}
            remove={() => call(websiteApi.removePicture, {})}
          />
          <Switch
            label={texts.classes}
            hint={texts.classesHint}
            checked={form.values.linksToClasses}
            onChange={(on) => form.set({ linksToClasses: on })}
          />
        </Card>
      </EditsForm>
    </>
  );
}

export default function LandingPage(): ReactNode {
  return (
    <WebsitePage part="page">
      <Loaded read={useWebsite()}>{(website) => <LandingForm website={website} />}</Loaded>
    </WebsitePage>
  );
}
