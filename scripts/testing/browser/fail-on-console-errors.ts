import { afterEach, expect } from 'vitest';
import { takeUnexpectedErrors } from './console-errors';

afterEach(() => expect(takeUnexpectedErrors(), 'errors in the console').toEqual([]));
