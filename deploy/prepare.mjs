// Takes a fresh clone to a built program, and does nothing when it is one already.
// It runs before anything is installed, so it uses Node alone.
// With --for-package it is npm's prepare script, which builds for npm pack and for an install from a git URL.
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

// A package holds no SQLite, so making one needs no compiler.
const FOR_PACKAGE = process.argv.includes('--for-package');
// npm hands its own flags down to its scripts. These would send our install elsewhere, or stop it.
const IN_THIS_FOLDER = {
  npm_config_global: 'false',
  npm_config_location: 'project',
  npm_config_dry_run: 'false',
  npm_config_allow_scripts: undefined,
};

/** @type {(message: string) => never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @type {<Shape>(file: string) => Shape} */
const readJson = (file) => /** @type {never} */ (JSON.parse(readFileSync(file, 'utf8')));

/** @type {(command: string, env?: NodeJS.ProcessEnv) => boolean} */
function succeeds(command, env) {
  const environment = { ...process.env, ...IN_THIS_FOLDER, ...env };
  return spawnSync(command, { shell: true, stdio: 'inherit', env: environment }).status === 0;
}

/**
 * Asked for a global install from git, npm links to its temporary clone, deletes the clone and reports success.
 * @type {() => void}
 */
function refuseLinkToClone() {
  const { _PACOTE_NO_PREPARE_: fromGit, npm_config_global, npm_config_install_links } = process.env;
  if (fromGit && npm_config_global === 'true' && npm_config_install_links !== 'true')
    fail('To install Servery globally from a git URL, add --install-links to the same command.');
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
  if (FOR_PACKAGE) return null;

  if (!QUICK && existsSync(QUICK_MARK)) return 'SQLite was compiled for the checks, without optimisation';
  // In a process of its own: a binary made for another Node may crash rather than throw.
  const sqlite = spawnSync(process.execPath, ['--eval', "require('better-sqlite3')(':memory:')"]);
  return sqlite.status === 0 ? null : `SQLite is not compiled for Node ${process.version}`;
}

/** @type {(reason: string) => void} */
function install(reason) {
  if (lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink())
    fail(`The packages need installing: ${reason}. node_modules is a link, so run npm ci where it leads.`);
  console.log(`Installing Servery's packages: ${reason}.`);
  if (!FOR_PACKAGE)
    console.log('better-sqlite3 may have to compile, which takes a few minutes. Later starts skip this.\n');
  const scripts = FOR_PACKAGE ? '--ignore-scripts' : '--foreground-scripts';
  if (!succeeds(`npm ci --include=dev ${scripts} --no-audit --no-fund`, COMPILER))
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

// npm ci runs the prepare script too. It only installs: whoever called it builds next, this file included.
if (FOR_PACKAGE && process.env.npm_command === 'ci') process.exit();

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
checkNode();
refuseLinkToClone();
const reason = reasonToInstall();
if (reason) install(reason);
if (!isBuilt()) build();
