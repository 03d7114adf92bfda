#nullable enable
using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace Battleship
{
    /// <summary>
    /// The API, with retries that never repeat a move. Each call continues on its caller's synchronisation context, so in Unity you
    /// stay on the main thread. A failed call throws <see cref="BattleshipException"/>.
    /// </summary>
    public sealed partial class BattleshipClient
    {
        private readonly IClock _clock;
        private readonly Transport _transport;
        private readonly Feed _feed;
        private readonly EvidenceStore _evidence;

        /// <param name="url">The stack's <c>ApiUrl</c>, or a local server's address.</param>
        /// <param name="options">In Unity, start from <c>UnityOptions.Create()</c>.</param>
        public BattleshipClient(string url, ClientOptions? options = null)
        {
            options = options?.Copy() ?? new ClientOptions();
            _clock = options.Clock;
            _transport = new Transport(url, options);
            _feed = new Feed(_transport, options.Sockets, options.Clock);
            _evidence = new EvidenceStore(options.Storage, () => _transport.PlayerId);
        }

        /// <summary>Set by signing up, signing in and replacing the token. Store it to come back as the same player.</summary>
        public string? Token
        {
            get => _transport.Token;
            set
            {
                var before = _transport.Token;
                _transport.Token = value;
                if (_transport.Token != before) _feed.Reconnect();
            }
        }

        /// <summary>The server's time, to about a second once it has answered. Count down to a game's <c>Deadline</c> with this.</summary>
        public DateTimeOffset Now => _clock.Now + _transport.ServerClock.Ahead;

        /// <summary>Every generated call comes through here, so that its answer reaches the token, the proof and the watches.</summary>
        private async Task<T> SendAsync<T>(Call call, CancellationToken cancellationToken) where T : class
        {
            var answer = await _transport.SendAsync<T>(call, cancellationToken);
            if (answer is Credentials credentials) Token = credentials.Token;
            if (answer is Game game) Record(call.GameId, game, Array.Empty<Shot>());
            return answer;
        }

        private async Task SendAsync(Call call, CancellationToken cancellationToken) => await _transport.SendAsync(call, cancellationToken);

        /// <summary>
        /// The evidence is kept under the id that the caller asked for, if they gave one. Otherwise a server could hide a false
        /// answer by giving the game another id.
        /// </summary>
        private void Record(string? askedId, Game game, IReadOnlyList<Shot> results)
        {
            _evidence.Change(askedId ?? game.Id, evidence => (askedId == null ? evidence.ForNewGame(game) : evidence).With(game, results));
            _feed.Publish(game);
        }
    }
}
