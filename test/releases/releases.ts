import { resolve } from 'node:path';

/** The commit of every release. Each guard in this folder runs against each of them. */
export const RELEASES = ['6afc1fd'];

/** Where a release is unpacked, installed and built. */
export const folderOf = (release) => resolve('.tools/releases', release);
