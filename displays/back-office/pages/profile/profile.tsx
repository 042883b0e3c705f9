import { KeyRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { SubscriptionCard } from '#back-office/billing/subscription-card.tsx';
import { ScreenLinks } from '#back-office/screens/screen-links.tsx';
import { accountTexts } from '#back-office/texts/account.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Page } from '#back-office/ui/page.tsx';
import { servedBy } from '#kit/api/served-by.ts';
import { useUser } from '#kit/api/session.ts';
import { Avatar } from '#kit/ui/avatar.tsx';
import { Badge } from '#kit/ui/badge.tsx';
import { Button } from '#kit/ui/button.tsx';
import { mayUseTill } from '#shared/access/pin.ts';
import { rightsOf } from '#shared/api/session.ts';
import { ChangePassword } from './change-password.tsx';
import { OwnPin } from './own-pin.tsx';
import { YourData } from './your-data.tsx';
import styles from './profile.module.css';

const texts = accountTexts.profile;

export default function Profile(): ReactNode {
  const user = useUser();
  const [changing, setChanging] = useState(false);
  if (!user) return null;
  return (
    <Page title={texts.title}>
      <Card flush>
        <div className={styles.person}>
          <Avatar name={user.name} photo={user.photo} size={64} />
          <div className={styles.words}>
            <h2 dir="auto">{user.name}</h2>
            {user.designation && <p dir="auto">{user.designation}</p>}
            <p>{user.username}</p>
            <Badge tone="accent">{texts.roles[user.role]}</Badge>
          </div>
          <Button size="small" icon={KeyRound} onClick={() => setChanging(true)}>
            {accountTexts.password.title}
          </Button>
        </div>
      </Card>
      {user.role === 'admin' && <SubscriptionCard />}
      {servedBy === 'hub' && mayUseTill(rightsOf(user)) && <OwnPin />}
      {user.role === 'admin' && <YourData />}
      {!user.lapsed && <ScreenLinks />}
      {changing && <ChangePassword onClose={() => setChanging(false)} />}
    </Page>
  );
}
