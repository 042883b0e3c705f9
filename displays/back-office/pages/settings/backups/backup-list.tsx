import { DatabaseBackup, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from '#back-office/shell/store-context.ts';
import { backupsTexts } from '#back-office/texts/backups.ts';
import { Card } from '#back-office/ui/card.tsx';
import { DataTable, type Column } from '#back-office/ui/data-table.tsx';
import { Empty } from '#back-office/ui/loaded.tsx';
import { useUser } from '#kit/api/session.ts';
import { buttonLook } from '#kit/ui/button-look.ts';
import { BACKUP_DOWNLOAD_PATH, type Backup } from '#shared/api/backups.ts';

const texts = backupsTexts.list;
const megabytes = new Intl.NumberFormat(undefined, {
  style: 'unit',
  unit: 'megabyte',
  maximumFractionDigits: 1,
});

export function BackupList({ backups }: { backups: readonly Backup[] }): ReactNode {
  const { dateTime } = useStore();
  const isAdmin = useUser()?.role === 'admin';
  const columns: Column<Backup>[] = [
    { title: texts.taken, cell: ({ takenAt }) => dateTime(takenAt) },
    { title: texts.kind, cell: ({ kind }) => texts.kinds[kind] },
    { title: texts.size, align: 'end', cell: ({ bytes }) => megabytes.format(bytes / 1e6) },
  ];
  const download: Column<Backup> = {
    title: texts.file,
    align: 'end',
    cell: ({ name, takenAt }) => (
      <a
        className={buttonLook({ size: 'small' })}
        href={BACKUP_DOWNLOAD_PATH.replace(':name', name)}
        download
        aria-label={texts.downloadOf(dateTime(takenAt))}
      >
        <Download size="1.25em" aria-hidden />
        {texts.download}
      </a>
    ),
  };
  return (
    <Card title={texts.title} hint={texts.hint} flush>
      {backups.length === 0 ? (
        <Empty icon={DatabaseBackup} title={texts.empty} text={texts.emptyText} level={3} />
      ) : (
        <DataTable
          label={texts.title}
          columns={isAdmin ? [...columns, download] : columns}
          rows={backups}
          keyOf={({ name }) => name}
          stacks
        />
      )}
    </Card>
  );
}
