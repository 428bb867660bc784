#!/usr/bin/env node
import { obey } from './commands';

await obey(process.argv.slice(2));
