// A client that never retries or backs off, and that returns every refusal to its caller.
import type { ShownGame } from '../../functions/contract/shown-game.ts';

export type Game = ShownGame;

export interface Answer<Body = Game> {
  readonly status: number;
  readonly body: Body;
  readonly retryAfterMs: number;
}

export class Player {
  private constructor(
    private readonly url: string,
    private readonly onAnswer: (bytes: number) => void,
    readonly id = '',
    private readonly token = '',
  ) {}

  static async signUp(signUpUrl: string, url: string, onAnswer: (bytes: number) => void): Promise<Player> {
    type SignedUp = { player: { id: string }; token: string };
    const { player, token } = await new Player(signUpUrl, onAnswer).must<SignedUp>('POST', '/players', {
      name: 'Player',
    });
    return new Player(url, onAnswer, player.id, token);
  }

  /** Throws unless the call succeeds or is refused with 429. */
  async call<Body = Game>(method: string, path: string, body?: object, key?: string): Promise<Answer<Body>> {
    const headers = {
      'api-revision': '2',
      ...(this.token && { authorization: `Bearer ${this.token}` }),
      ...(key && { 'idempotency-key': key }),
    };
    const response = await fetch(`${this.url}/v1${path}`, {
      method,
      headers,
      body: body ? JSON.stringify(body) : null,
    });
    const text = await response.text();
    this.onAnswer(Buffer.byteLength(text));
    if (!response.ok && response.status !== 429) throw new Error(`${method} ${path} answered ${text}`);
    const retryAfterMs = 1000 * Number(response.headers.get('retry-after'));
    return { status: response.status, body: JSON.parse(text || '{}'), retryAfterMs };
  }

  async must<Body = Game>(method: string, path: string, body?: object, key?: string): Promise<Body> {
    const answer = await this.call<Body>(method, path, body, key);
    if (answer.status === 429) throw new Error(`${method} ${path} answered ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  search(more: object = {}): Promise<Answer> {
    return this.call('POST', '/games', { mode: 'duel', opponent: 'anyone', ...more });
  }

  act({ id }: Game, action: string, body?: object): Promise<Game> {
    return this.must('POST', `/games/${id}/${action}`, body);
  }

  async getReady(game: Game): Promise<void> {
    await this.must('PUT', `/games/${game.id}/fleet`, { random: true });
    await this.act(game, 'start');
  }
}

/** A duel, as its guest was first shown it. */
export interface Meeting {
  readonly host: Player;
  readonly guest: Player;
  readonly game: Game;
}

/** Takes a duel past its first shot, so that it can be lost. */
export async function begin({ host, guest, game }: Meeting): Promise<void> {
  for (const player of [host, guest]) await player.getReady(game);
  await (game.first === 'you' ? guest : host).act(game, 'shots', { row: 0, col: 0 });
}
