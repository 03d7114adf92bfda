import type { components, operations } from './schema.ts';

type Schemas = components['schemas'];
type QueryOf<Id extends keyof operations> = NonNullable<operations[Id]['parameters']['query']>;

/** A game as the API's schema has it, with every field that only some games have optional. Any `Game` fits it. */
export type FlatGame = Schemas['Game'];
export type Credentials = Schemas['Credentials'];
export type Entry = Schemas['Entry'];
export type Inbox = Schemas['Inbox'];
export type InboxItem = Schemas['InboxItem'];
export type Leaderboard = Schemas['Leaderboard'];
export type NewGame = Schemas['NewGameRequest'];
export type Player = Schemas['Player'];
export type Rules = Schemas['Rules'];
export type RuleSet = Schemas['RuleSet'];
export type RuleSetList = Schemas['RuleSetList'];
export type Score = Schemas['Score'];
export type Ship = Schemas['Ship'];
export type SocketTicket = Schemas['SocketTicket'];
export type Square = Schemas['Square'];
export type Standing = Schemas['Standing'];

export type Account = Schemas['Account'];
export type Block = Schemas['Block'];
export type ExportPage = Schemas['ExportPage'];
export type Identity = Schemas['Identity'];
export type IdToken = Schemas['IdentityRequest'];
export type LinkCode = Schemas['LinkCode'];
export type NewReport = Schemas['ReportRequest'];
export type RecoveryKey = Schemas['RecoveryKey'];
export type Report = Schemas['Report'];
export type Session = Schemas['Session'];
export type SignIn = ((IdToken & { name?: string }) | { code: string } | { recoveryKey: string }) & {
  /** What to call this device in `sessions()`: up to 40 characters. */
  label?: string | undefined;
};

export type GameQuery = QueryOf<'listGames'>;
export type InboxQuery = QueryOf<'getInbox'>;
export type BoardQuery = QueryOf<'getLeaderboard'>;
export type StandingQuery = QueryOf<'getStanding'>;
export type Period = NonNullable<BoardQuery['period']>;

/** A message from the server on the socket. Its `type` says which. */
export type SocketMessage = operations['onSocketMessage']['requestBody']['content']['application/json'];

export type Problem = Schemas['Problem'];

export type DuelRecord = Schemas['DuelRecord'];
export type InvitePreview = Schemas['InvitePreview'];
export type Ladder = Schemas['Ladder'];
export type LadderEntry = Schemas['LadderEntry'];
export type LadderStanding = Schemas['LadderStanding'];
export type Profile = Schemas['Profile'];
export type RatedGame = Schemas['RatedGame'];
export type RatedGameList = Schemas['RatedGameList'];
export type Rating = Schemas['Rating'];
export type Season = Schemas['Season'];
export type SeasonList = Schemas['SeasonList'];
export type SharedGame = Schemas['SharedGame'];
export type SharedPlayer = Schemas['SharedPlayer'];
export type LadderQuery = QueryOf<'getLadder'>;
export type LadderStandingQuery = QueryOf<'getLadderStanding'>;
export type RatingsQuery = QueryOf<'listRatings'>;

export type Service = Schemas['Service'];

export type Emote = Schemas['EmoteRequest']['emote'];
export type Friend = Schemas['Friend'];
export type FriendList = Schemas['FriendList'];
export type FriendQuery = QueryOf<'listFriends'>;
export type Presence = Schemas['Presence'];
export type Privacy = Pick<Schemas['NameRequest'], 'challenges' | 'hidden'>;

export type Arena = Schemas['Arena'];
export type ArenaEntry = Schemas['ArenaEntry'];
export type ArenaList = Schemas['ArenaList'];
export type ArenaStanding = Schemas['ArenaStanding'];
export type ArenaStandings = Schemas['ArenaStandings'];
export type ArenaStandingQuery = QueryOf<'getArenaStanding'>;
export type ArenaStandingsQuery = QueryOf<'getArenaStandings'>;
