import { COST } from '#core/auth/passwords.ts';

// Hashing is slow on purpose, and would be most of these tests' time. A hub in a process of its own pays in full.
Object.assign(COST, { N: 16, r: 1, p: 1 });
