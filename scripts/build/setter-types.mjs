// An option reads as its natural type, but also takes text and null. A decorated field has only one type, so
// this rewrites each in the declarations as a getter and a setter.
import { readFileSync, writeFileSync } from 'node:fs';
import { ROOT } from '../run.mjs';

const FILE = `${ROOT}/lib/options/options-element.d.ts`;
const FIELD = /^ {4}(\w+): (.+);$/gm;

const declarations = readFileSync(FILE, 'utf8');
if (!FIELD.test(declarations)) throw new Error(`${FILE} declares no option`);
writeFileSync(FILE, declarations.replace(FIELD, '    get $1(): $2;\n    set $1(value: OptionInput<$2>);'));
