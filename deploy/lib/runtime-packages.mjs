// Lists the installed packages that a built checkout needs in order to run: those that are not only for building.
import { existsSync, readFileSync } from 'node:fs';

process.chdir(process.argv[2] ?? '.');
/** @type {{ packages: Record<string, { dev?: boolean }> }} */
const { packages } = /** @type {never} */ (JSON.parse(readFileSync('package-lock.json', 'utf8')));
const needed = Object.keys(packages).filter((path) => !packages[path]?.dev && existsSync(path));
// A nested package comes along with the one that holds it.
const outermost = needed.filter((path) => !needed.some((other) => path.startsWith(`${other}/`)));
console.log(outermost.join('\n'));
