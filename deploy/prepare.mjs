// Takes a fresh clone to a built program, and does nothing when it is one already.
// It runs before anything is installed, so it uses Node alone.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCES = ['shared', 'hub', 'displays', 'package.json', 'package-lock.json', 'tsconfig.json'];
const BUILT = ['dist/hub/servery.js', 'dist/screens/.vite/manifest.json'];
// npm writes this last, so an interrupted install has none.
const INSTALLED = 'node_modules/.package-lock.json';

// With QUICK_COMPILE set, SQLite compiles unoptimised in a fraction of the time: good for one run of the checks,
// not for a restaurant. The mark makes the next ordinary start compile it properly.
const QUICK = Boolean(process.env.QUICK_COMPILE);
const QUICK_MARK = 'node_modules/.unoptimised';
const COMPILER = QUICK ? { JOBS: 'max', CFLAGS: '-O0', CXXFLAGS: '-O0' } : {};

/** @type {(message: string) => never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @type {<Shape>(file: string) => Shape} */
const readJson = (file) => /** @type {never} */ (JSON.parse(readFileSync(file, 'utf8')));

/** @type {(command: string, env?: NodeJS.ProcessEnv) => boolean} */
function succeeds(command, env) {
  return spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, ...env } }).status === 0;
}

/** @type {() => void} */
function checkNode() {
  /** @type {{ engines: { node: string } }} */
  const { engines } = readJson('package.json');
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  const fits = engines.node.split('||').some((range) => {
    const [leastMajor = 0, leastMinor = 0] = (range.match(/\d+/g) || []).map(Number);
    return major === leastMajor ? minor >= leastMinor : major > leastMajor && range.includes('>=');
  });
  if (!fits)
    fail(`Servery needs Node ${engines.node}, and this is ${process.version}. Get it at https://nodejs.org.`);
}

/** @type {() => string | null} */
function reasonToInstall() {
  if (!existsSync(INSTALLED)) return 'they are not installed yet';
  if (!QUICK && existsSync(QUICK_MARK)) return 'SQLite was compiled for the checks, without optimisation';

  /** @typedef {{ packages: Record<string, { version?: string, optional?: boolean }> }} Lockfile */
  /** @type {Lockfile} */
  const wanted = readJson('package-lock.json');
  /** @type {Lockfile} */
  const present = readJson(INSTALLED);
  const differs = Object.entries(wanted.packages).some(([path, { version, optional }]) => {
    const found = present.packages[path];
    return found ? found.version !== version : path !== '' && !optional;
  });
  if (differs) return 'they differ from package-lock.json';

  // In a process of its own: a binary made for another Node may crash rather than throw.
  const sqlite = spawnSync(process.execPath, ['--eval', "require('better-sqlite3')(':memory:')"]);
  return sqlite.status === 0 ? null : `SQLite is not compiled for Node ${process.version}`;
}

/** @type {(reason: string) => void} */
function install(reason) {
  if (lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink())
    fail(`The packages need installing: ${reason}. node_modules is a link, so run npm ci where it leads.`);
  console.log(`Installing Servery's packages: ${reason}.`);
  console.log('better-sqlite3 may have to compile, which takes a few minutes. Later starts skip this.\n');
  if (!succeeds('npm ci --include=dev --foreground-scripts --no-audit --no-fund', COMPILER))
    fail(
      '\nThe packages could not be installed; the cause is above. Installing needs the internet, and ' +
        'compiling better-sqlite3 needs Python, make and a C++ compiler (apt install python3 build-essential).',
    );
  if (QUICK) writeFileSync(QUICK_MARK, '');
}

/**
 * A folder's own time shows a deleted file. ctime, unlike mtime, cannot be carried over by a copy.
 * @type {(path: string) => number}
 */
function lastChange(path) {
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : [];
  return Math.max(stats.ctimeMs, ...inside);
}

/** @type {() => boolean} */
function isBuilt() {
  const changedAt = Math.max(...SOURCES.map(lastChange));
  return BUILT.every((file) => existsSync(file) && statSync(file).mtimeMs > changedAt);
}

/** @type {() => void} */
function build() {
  console.log('Building the hub and its screens.');
  if (!succeeds('npm run --silent build', { NODE_ENV: 'production' }))
    fail('\nThe build failed; the cause is above.');
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
checkNode();
const reason = reasonToInstall();
if (reason) install(reason);
if (!isBuilt()) build();
