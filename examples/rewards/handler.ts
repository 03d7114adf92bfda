import { createAdmin } from 'battleship-backend/admin';
import type { BattleshipEvent } from 'battleship-backend/events';
import { giveMedals } from './medals.ts';
import { reward } from './reward.ts';

const admin = createAdmin({ actor: 'rewards' });

export const handler = (event: BattleshipEvent<'game.finished' | 'season.ended'>) =>
  event['detail-type'] === 'season.ended' ? giveMedals(admin, event.detail) : reward(admin, event.detail);
