// What moderators do about players and reports.
import * as z from 'zod/mini';
import { periodFields } from '../boards.ts';
import { reportFields } from '../moderation.ts';
import { playerName } from '../players.ts';
import { described, named, optional, pageFields, time, timeWithZone } from '../schema.ts';
import { summaryFields } from './players.ts';
import {
  BASE,
  confirmationFields,
  type OperationTable,
  optionalReason,
  PLAYER,
  pageOf,
  ReasonRequest,
  typedId,
} from './schema.ts';

const request = <Fields extends z.core.$ZodLooseShape>(name: string, fields: () => Fields) =>
  named(name, () => z.strictObject({ ...fields(), reason: optionalReason() }));

const LiftRequest = request('LiftRequest', () => ({
  restoreScores: optional(z.boolean(), "Puts the player's ten-shot scores back on the boards. Default: false."),
}));

const PlayerChange = named('PlayerChange', () => z.object({ ...summaryFields(), ...confirmationFields() }));

const staffReportFields = () => ({
  ...reportFields(),
  playerName: described(z.string(), "The reported player's name at the time."),
  reporterId: described(z.string(), 'Who made it.'),
  resolvedAt: optional(time(), 'Absent while it is open.'),
});

const moderator = { role: 'moderator', answer: PlayerChange } as const;
const SUSPENSION = `${PLAYER}/suspension`;
const BAN = `${PLAYER}/leaderboard-ban`;

export const MODERATION_OPERATIONS = {
  suspendPlayer: {
    ...moderator,
    method: 'PUT',
    path: SUSPENSION,
    summary: 'Stop a player from playing, resign their duels, and take them off the leaderboards',
    body: request('SuspensionRequest', () => ({
      until: optional(timeWithZone(), 'When it ends by itself. Default: never.'),
    })),
  },
  liftSuspension: { ...moderator, method: 'DELETE', path: SUSPENSION, summary: 'End a suspension', body: LiftRequest },
  banFromLeaderboards: {
    ...moderator,
    method: 'PUT',
    path: BAN,
    summary: 'Take a player off the leaderboards. They can still play',
    body: ReasonRequest,
  },
  liftLeaderboardBan: {
    ...moderator,
    method: 'DELETE',
    path: BAN,
    summary: 'Let a player back on the leaderboards',
    body: LiftRequest,
  },
  renamePlayer: {
    ...moderator,
    method: 'PUT',
    path: `${PLAYER}/name`,
    summary: 'Give a player another name, and keep them from the old one',
    body: request('RenameRequest', () => ({
      name: described(playerName(), 'From 1 to 32 characters. The name filter does not apply.'),
      lock: optional(z.boolean(), 'Keeps them from every other name too, until the next rename by staff.'),
    })),
  },
  endSessions: {
    ...moderator,
    method: 'DELETE',
    path: `${PLAYER}/sessions`,
    summary: 'Sign a player out on every device',
    body: request('EndSessionsRequest', () => ({
      removeRecoveryKey: optional(z.boolean(), 'For a stolen account, whose thief may have made a new key.'),
    })),
  },
  removeScore: {
    role: 'moderator',
    method: 'DELETE',
    path: `${PLAYER}/scores`,
    summary: "Remove a player's entry from one ten-shot board, for good",
    body: request('RemoveScoreRequest', periodFields),
    answer: named('ScoreRemoval', () =>
      z.object({
        id: summaryFields().id,
        board: described(z.string(), 'Such as `ten-shot/all`.'),
        ...confirmationFields(),
      }),
    ),
  },
  listReports: {
    role: 'viewer',
    method: 'GET',
    path: `${BASE}/reports`,
    summary: 'List the open reports, or all those about one player',
    query: z.lazy(() =>
      z.strictObject({
        playerId: optional(typedId(), 'Lists the reports about this player, resolved or not.'),
        ...pageFields(),
      }),
    ),
    answer: pageOf(
      'StaffReportList',
      named('StaffReport', () =>
        z.object({
          ...staffReportFields(),
          currentName: optional(z.string(), "The reported player's name now."),
          suspended: described(z.boolean(), 'Whether the reported player is suspended now.'),
          reporterName: optional(z.string(), "The reporter's name now."),
          firstNote: optional(z.string(), 'The start of `note`: what the reporter first wrote.'),
          additions: described(z.array(z.string()), "The rest of `note`. Each begins with the server's own words."),
        }),
      ),
      'Oldest first within a page. The pages themselves are in no order of time.',
    ),
    errors: ['not-found'],
  },
  resolveReport: {
    role: 'moderator',
    method: 'POST',
    path: `${BASE}/reports/{id}/resolve`,
    summary: 'Close a report',
    body: ReasonRequest,
    answer: named('ReportChange', () => z.object({ ...staffReportFields(), ...confirmationFields() })),
  },
} as const satisfies OperationTable;
