import { printTable } from '../../support/report.ts';
import { CASES } from '../cases.ts';
import { judgeAdvice } from './judge.ts';

const GAMES = 20;

const rows = Object.entries(CASES).map(([name, { rules, drawFleet }]) => [
  name,
  ...Object.values(judgeAdvice(rules, drawFleet, GAMES)).map(String),
]);
printTable(['duels', 'shots with a better best', 'wrong', 'mistakes', 'wrong'], rows);
console.log(`\n${GAMES} duels a row.`);
