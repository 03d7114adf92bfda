import type { RemovalPolicy } from 'aws-cdk-lib';
import type { ICertificate } from 'aws-cdk-lib/aws-certificatemanager';
import type { IEventBus } from 'aws-cdk-lib/aws-events';
import type { IKey } from 'aws-cdk-lib/aws-kms';
import type { RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { ITopic } from 'aws-cdk-lib/aws-sns';
import type { RateLimits } from '../functions/contract/limits.ts';
import type { DuelRules } from '../functions/engine/duel/rules.ts';
import type { AnyEventType, EventType } from '../functions/events/index.ts';
import type { FunctionName } from './access.ts';

export interface Throttle {
  /** Requests a second, from all callers together. */
  readonly rateLimit: number;
  readonly burstLimit: number;
}

export interface CustomDomain {
  readonly name: string;
  /** In the stack's region. */
  readonly certificate: ICertificate;
}

export interface EventOptions<Type extends AnyEventType = EventType> {
  /** In the stack's region. Default: a new bus. */
  readonly bus?: IEventBus | undefined;
  /** Default: all, including those that later releases add. */
  readonly types?: readonly Type[] | undefined;
}

export interface TokenIssuer {
  /** Exactly as in the tokens' `iss`. */
  readonly issuer: string;
  /** The client ids of your apps. A token must be for one of them. */
  readonly audiences: readonly string[];
  /** Default: found by OpenID Connect discovery. */
  readonly jwksUri?: string | undefined;
}

export interface IdentityProvider extends TokenIssuer {
  /** The one of `audiences` with which the web game signs players in. Default: the web game does not offer this provider. */
  readonly webClientId?: string | undefined;
  /** What the web game calls the provider, in up to 40 characters. Default: its name, with a capital. */
  readonly title?: string | undefined;
}

export interface Branding {
  /** The name on the page, its tab and the installed app, in up to 40 characters. Default: `Battleship`. */
  readonly title?: string | undefined;
  /** Each is a colour such as `#0b5ea8`. The game keeps its hue, and makes it lighter or darker to suit each theme. */
  readonly colors?: { readonly accent?: string | undefined; readonly sea?: string | undefined } | undefined;
  /** The text of a square SVG picture, of up to 64 KB. It is also the app's icon. */
  readonly logo?: string | undefined;
}

/** Who issues the tokens of the server API. `cognitoStaff` makes one of these. */
export interface StaffOptions extends TokenIssuer {
  /** The claim that holds `viewer`, `moderator` or `admin`, as a list or with spaces between. Default: `roles`. */
  readonly rolesClaim?: string | undefined;
  /** The OAuth client with which the console signs in. Default: the first audience. */
  readonly clientId?: string | undefined;
  /** Hears the server API's origin, so that it can be made the client's redirect address. */
  readonly onStaffUrl?: ((url: string) => void) | undefined;
}

export interface TrustedProxy {
  /** The header in which the proxy passes the player's address, such as `CloudFront-Viewer-Address`. */
  readonly addressHeader: string;
  /** The header in which the proxy sends one of `secrets`. */
  readonly secretHeader: string;
  /** Up to 4, so that one can be rotated. Pass Secrets Manager references, because plain text is stored with the code. */
  readonly secrets: readonly string[];
  /** Refuses API calls and sockets that have no secret. Default: they are served, and counted under their own address. */
  readonly required?: boolean | undefined;
}

export interface NameOptions {
  /** Refuses rude names, reserved names and links. Default: false, unless there are `blocked` words. */
  readonly filter?: boolean | undefined;
  readonly blocked?: readonly string[] | undefined;
  readonly allowed?: readonly string[] | undefined;
}

export interface RatedOptions {
  /** Only players with a linked identity may play rated duels and arenas, which makes throwaway accounts dearer. Default: false. */
  readonly requireIdentity?: boolean | undefined;
}

export interface RuleSetOptions {
  /** What players see. Up to 64 bytes. */
  readonly title: string;
  /** A field that is left out has its classic value. Without `turnSeconds`, friends can play the set live or slowly. */
  readonly rules: Partial<Omit<DuelRules, 'clock'>> & {
    readonly clock?: { readonly seconds: number; readonly increment?: number };
  };
  /** Gives the set its own ratings and ladder, which are kept under its id. Default: only for `classic`, and the built-in `quick`. */
  readonly rated?: boolean | undefined;
}

export interface SeasonOptions {
  /** In UTC. Default: `month`. */
  readonly every?: 'month' | 'quarter' | undefined;
  /** The rated games that a player needs in a season to be on its ladder. Default: 5. */
  readonly minGames?: number | undefined;
}

export interface ArenaOptions {
  /** What players see. Up to 64 bytes. */
  readonly name: string;
  /** The id of a rule set with turns under an hour. */
  readonly ruleSet: string;
  /** `hour` starts on each hour in UTC. `day` needs `at` and `timeZone`, and `week` needs `weekday` too. */
  readonly every: 'hour' | 'day' | 'week';
  readonly weekday?: 'monday' | 'tuesday' | 'wednesday' | 'thursday' | 'friday' | 'saturday' | 'sunday' | undefined;
  /** The start by the clocks of `timeZone`, such as `19:30`. */
  readonly at?: string | undefined;
  /** Such as `Europe/Berlin`. */
  readonly timeZone?: string | undefined;
  /** For how long games can begin, up to a day. */
  readonly minutes: number;
  /** Its games change ratings, which needs a rated set. Default: false. */
  readonly rated?: boolean | undefined;
  /** Admits only players with this many rated games. Default: 0. */
  readonly minGames?: number | undefined;
}

/** The construct takes any type of event. To name a newer one in a variable of this type, pass `AnyEventType`. */
export interface BattleshipBackendProps<Type extends AnyEventType = EventType> {
  /**
   * Up to 20 named sets of rules, by id. They add to or replace the built-in `classic`, `salvo`, `seaBattle`, `quick` and
   * `grand`, and `false` removes one of those.
   */
  readonly ruleSets?: Readonly<Record<string, RuleSetOptions | false>> | undefined;
  /** Whether clients may choose rules that are in no set. Default: true. */
  readonly customRules?: boolean | undefined;
  /** Gives each rated set a ladder for each season as well. `false` turns that off. Default: monthly, with 5 games. */
  readonly seasons?: SeasonOptions | false | undefined;
  /** Up to 20 arenas that repeat. Staff can make single ones too. Default: none. */
  readonly arenas?: readonly ArenaOptions[] | undefined;
  /** Whose ID tokens players may sign in with. Identities are kept under these names, so never change or reuse one. */
  readonly identityProviders?: Readonly<Record<string, IdentityProvider>> | undefined;
  /** Deploys the server API, for tokens from this issuer. Default: it is not deployed. */
  readonly staff?: StaffOptions | undefined;
  /** Which names players may take. Default: any. */
  readonly names?: NameOptions | undefined;
  /** Who may play rated duels. Default: anyone. */
  readonly rated?: RatedOptions | undefined;
  /** Publishes events to EventBridge. `{}` is enough. Default: none are published. */
  readonly events?: EventOptions<Type> | undefined;
  /** What the console calls the two APIs. Default: the stack's name and this construct's id. */
  readonly apiName?: string | undefined;
  /** Megabytes for each function. More also buys more CPU. */
  readonly memory?: Readonly<Partial<Record<FunctionName, number | undefined>>> | undefined;
  /** More request headers that pages may send, such as `traceparent`. */
  readonly corsHeaders?: readonly string[] | undefined;
  /** Origins whose pages may call the API, such as `https://example.com` or `https://*.example.com`. Default: any. */
  readonly corsOrigins?: readonly string[] | undefined;
  /** Serves the API and the web game under your own name. Point its DNS at `domainTarget`. */
  readonly domain?: CustomDomain | undefined;
  /** Behind a CDN, lets the rate limits count each player's own address. */
  readonly trustedProxy?: TrustedProxy | undefined;
  /** Where players reach the API, if that is through a CDN. It becomes `apiUrl`. */
  readonly publicUrl?: string | undefined;
  /** Where socket tickets send players, such as `wss://play.example.com/live`. Default: the WebSocket API's own address. */
  readonly publicSocketUrl?: string | undefined;
  /** Encrypts the tables, the logs, the bucket, a new bus and the functions' environments. Default: keys that AWS owns. */
  readonly encryptionKey?: IKey | undefined;
  /** Applies to each API on its own. Default: 500 a second, in bursts of 1,000. */
  readonly throttle?: Partial<Throttle> | undefined;
  /** Hourly limits for each address or player. 0 turns one off. */
  readonly rateLimits?: Partial<RateLimits> | undefined;
  /**
   * For the tables, the logs and the bucket of failed records, which must be empty to be destroyed. Anything but DESTROY
   * also protects the tables from deletion. Default: RETAIN.
   */
  readonly removalPolicy?: RemovalPolicy | undefined;
  /** Hears when an alarm starts and ends. It must be in the stack's region, and not be encrypted with the AWS-managed SNS key. */
  readonly alarmTopic?: ITopic | undefined;
  /** Serves the web game at `/`. Default: true. */
  readonly webGame?: boolean | undefined;
  /** The web game's title, colours and logo. */
  readonly branding?: Branding | undefined;
  /** Creates a CloudWatch dashboard. Default: true. */
  readonly dashboard?: boolean | undefined;
  /** Default: one month. */
  readonly logRetention?: RetentionDays | undefined;
}

export type Props = BattleshipBackendProps<AnyEventType>;
