#nullable enable
using System;
using System.Threading;
using System.Threading.Tasks;

namespace Battleship
{
    internal sealed class WatchedGame : ISubject<Game>
    {
        private readonly Transport _transport;
        private readonly string _id;
        private Game? _latest;
        private Game? _taken;
        private string? _etag;

        public WatchedGame(Transport transport, string id) => (_transport, _id) = (transport, id);

        public TimeSpan PollInterval => TimeSpan.FromSeconds(2);

        public bool NeedsSocket => _latest?.Mode == "duel";

        public DateTimeOffset? Deadline => _latest?.Deadline;

        public TimeSpan? Patience => _latest is { Rules: { } rules } and ({ Turn: "opponent" } or { Status: "placing", Ready: { You: true } })
            ? Heartbeat.PatienceFor(rules, _latest.Clocks)
            : null;

        public async Task FetchAsync(CancellationToken cancellationToken)
        {
            var answer = await _transport.SendAsync(Routes.GetGame(_id).WithHeader("If-None-Match", _etag).Once(), cancellationToken);
            if (answer.Status == 304) return;
            Offer(Transport.Read<Game>(answer));
            _etag = answer.Header("ETag");
        }

        public bool Offer(Game game)
        {
            if (game.Id != _id || game.Version <= _latest?.Version) return false;
            _latest = game;
            return true;
        }

        public Game? Take() => _taken == _latest ? null : _taken = _latest;
    }
}
