import { createRequire } from 'node:module';
import { dirname } from 'node:path';

/** The folder of an installed package whose data files are read directly. */
export const packageFolder = (name: string) => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
