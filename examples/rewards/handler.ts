import { createAdmin } from 'battleship-backend/admin';
import type { BattleshipEvent } from 'battleship-backend/events';
import { reward } from './reward.ts';

const admin = createAdmin({ actor: 'rewards' });

export const handler = ({ detail }: BattleshipEvent<'game.finished'>) => reward(admin, detail);
