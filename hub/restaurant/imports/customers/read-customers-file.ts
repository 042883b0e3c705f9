import { customersApi, GENDERS } from '#shared/api/customers.ts';
import { CUSTOMER_COLUMNS, type Layout } from '#shared/api/imports.ts';
import { phoneKey } from '#shared/phone.ts';
import { Dates } from '../cells/dates.ts';
import { isBlank, readTitle } from '../cells/words.ts';
import { columnsNamed, plainly } from '../file/headers.ts';
import { chosenColumns, isReadable, layoutOf } from '../file/mapping.ts';
import type { Cell } from '../file/sheet.ts';
import { readTable } from '../file/table.ts';
import { BadCell, brief, type Findings } from '../findings.ts';
import type { Job } from '../reading.ts';
import type { Guest } from './guest.ts';

const HEADERS = {
  wholeName: 'Customer name, Full name, Guest name, Nombre del cliente, Nome do cliente, Nom du client',
  name: 'First name, Given name, Forename, Vorname, Prénom, Name, Customer, Guest, Client, Nombre, Nome, Nom',
  lastName:
    'Last name, Surname, Family name, Nachname, Apellido, Apellidos, Sobrenome, Cognome, Nom de famille',
  phone: `Phone, Phone number, Phone no, Customer phone, Mobile, Mobile number, Mobile phone, Mobile no, Cell,
    Cell phone, Telephone, Tel, Contact number, Contact no, Cell no, Cell phone no,
    Mobile phone no, Telephone no, Tel no, Teléfono, Telefone, Telefon, Telefono`,
  email: 'Email, Email address, Mail, Correo electrónico',
  birthDate: 'Birth date, Birthday, Date of birth, DOB, Born, Fecha de nacimiento, Geburtsdatum',
  gender: 'Gender, Sex',
  plainName: 'Name, Nom',
  square: 'Square Customer ID',
  loyverse: 'Points balance',
};

const form = customersApi.add.input.shape;

function readPhone(cell: Cell, { phoneDigits }: Job): string {
  const text = String(cell)
    .normalize('NFKC')
    .replace(/^'|(?<=^\d+)\.0$/g, '')
    .replace(/[‐-―−]/g, '-');
  const named = `The phone "${brief(text)}"`;
  const asText = "Format the sheet's column as text, and type it again.";
  if (isBlank(text)) throw new BadCell('It has no phone, which is how a customer is found.');
  if (/^[\d.,]+e\+?\d+$/i.test(text))
    throw new BadCell(`${named} has lost digits in a spreadsheet. ${asText}`);
  if (typeof cell === 'number' && text.length < (phoneDigits ?? 0))
    throw new BadCell(`${named} is stored as a number, and seems to have lost a leading zero. ${asText}`);
  if (!form.phone.safeParse(text).success) throw new BadCell(`${named} is not a phone number.`);
  return text;
}

function readEmail(cell: Cell): string {
  const email = form.email.safeParse(String(cell)).data;
  if (!email) throw new BadCell(`"${brief(String(cell))}" is not an e-mail address.`);
  return email;
}

function readGender(cell: Cell): Guest['gender'] {
  const word = plainly(cell);
  const gender = GENDERS.find((each) => each === word || each[0] === word);
  if (!gender) throw new BadCell(`The gender "${brief(String(cell))}" is none of: ${GENDERS.join(', ')}.`);
  return gender;
}

export async function readCustomersFile(
  job: Job,
  findings: Findings,
): Promise<{ layout: Layout; entries: Guest[] }> {
  const table = await readTable(job.bytes, HEADERS, job.asked, findings);
  const { square, loyverse, wholeName, plainName, ...named } = columnsNamed(table.headers, HEADERS);
  // Beside "First name" and no last name, "Name" is the whole name to some and the surname to others.
  const isInDoubt = named.lastName === undefined && plainName !== undefined && plainName !== named.name;
  const columns = {
    ...named,
    ...(isInDoubt && { name: undefined }),
    ...(wholeName !== undefined && { name: wholeName, lastName: undefined }),
    ...chosenColumns(job.asked, CUSTOMER_COLUMNS, table),
  };
  const format = square === undefined ? (loyverse === undefined ? 'plain' : 'loyverse') : 'square';
  const layout = layoutOf(table, { format, labels: CUSTOMER_COLUMNS, columns, required: ['name', 'phone'] });
  if (!isReadable(layout)) return { layout, entries: [] };

  const dates = new Dates(
    table.rows.map((row) => row.cell(columns.birthDate)),
    job.asked.dateOrder,
    findings,
  );
  const readBirthDate = (cell: Cell): string => {
    const date = dates.read(cell, 'birth date');
    if (date > job.today) throw new BadCell(`The birth date ${date} is in the future.`);
    return date;
  };
  const rowOfPhone = new Map<string, number>();
  const entries = table.rows.flatMap((row) => {
    const written = `${row.text(columns.name)} ${row.text(columns.lastName)}`.trim();
    const who = findings.needed(row.number, written, () => {
      if (!written) throw new BadCell('The row has no name.');
      const name = readTitle(written, 'name', table.delimiter);
      const phone = readPhone(row.cell(columns.phone), job);
      const earlier = rowOfPhone.get(phoneKey(phone));
      if (earlier) throw new BadCell(`The phone ${phone} is already on row ${earlier}.`);
      rowOfPhone.set(phoneKey(phone), row.number);
      return { row: row.number, name, phone };
    });
    const optional = <Value>(column: number | undefined, read: (cell: Cell) => Value): Value | undefined =>
      isBlank(row.cell(column))
        ? undefined
        : findings.optional(row.number, written, () => read(row.cell(column)));
    if (!who) return [];
    return {
      ...who,
      email: optional(columns.email, readEmail),
      birthDate: optional(columns.birthDate, readBirthDate),
      gender: optional(columns.gender, readGender),
    };
  });
  return { layout, entries };
}
