#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace Battleship
{
    /// <summary>A push updates the item for its game without a fetch, because the inbox is costly to read.</summary>
    internal sealed class WatchedInbox : ISubject<IReadOnlyList<InboxItem>>
    {
        private readonly Transport _transport;

        /// <summary>A finished duel has no item. It is remembered until the next fetch, so that an older push cannot bring it back.</summary>
        private Dictionary<string, (int Version, InboxItem? Item)> _known = new();
        private bool _hasFetched;
        private string? _taken;

        public WatchedInbox(Transport transport) => _transport = transport;

        public TimeSpan PollInterval => TimeSpan.FromSeconds(15);

        public bool NeedsSocket => true;

        public DateTimeOffset? Deadline => Items.Min(item => (DateTimeOffset?)item.Deadline);

        public TimeSpan? Patience =>
            Items.Where(item => item.Status != "waiting" && !item.NeedsYou).Min(item => (TimeSpan?)Heartbeat.PatienceFor(item.Rules, null));

        private IEnumerable<InboxItem> Items => _known.Values.Select(entry => entry.Item).OfType<InboxItem>();

        /// <summary>Pushes that arrive meanwhile are offered afterwards, so the fetched items can replace all that is known.</summary>
        public async Task FetchAsync(CancellationToken cancellationToken)
        {
            var fetched = new Dictionary<string, (int, InboxItem?)>();
            Task<Inbox> PageAfter(Inbox? last, CancellationToken token) =>
                _transport.SendAsync<Inbox>(Routes.GetInbox(new InboxQuery { Cursor = last?.NextCursor }).Once(), token);
            await foreach (var item in Paging.EnumerateAsync<Inbox, InboxItem>(PageAfter, cancellationToken))
                fetched[item.Id] = (item.Version, item);
            (_known, _hasFetched) = (fetched, true);
        }

        public bool Offer(Game game)
        {
            if (game.Mode == "duel" && game.Version > _known.GetValueOrDefault(game.Id).Version) _known[game.Id] = (game.Version, ItemFor(game));
            // The next fetch is not delayed, because a push about another duel may still have been lost.
            return false;
        }

        public IReadOnlyList<InboxItem>? Take()
        {
            var items = Items.OrderByDescending(item => item.NeedsYou).ThenBy(item => item.Deadline).ToList();
            var summary = Text.Of(items.Select(item => Text.List(item.Id, item.Version)));
            if (!_hasFetched || summary == _taken) return null;
            _taken = summary;
            return items;
        }

        private static InboxItem? ItemFor(Game game) => game is not { Rules: { } rules, Deadline: { } deadline } ? null : new InboxItem
        {
            Id = game.Id,
            Version = game.Version,
            Status = game.Status,
            Opponent = game.Opponent,
            Rules = rules,
            RuleSet = game.RuleSet,
            Deadline = deadline,
            NeedsYou = game is { Status: "waiting", Joined: { You: false } } or { Status: "placing", Ready: { You: false } } or { Turn: "you" },
            Invite = game.Invite,
            RematchOf = game.RematchOf,
        };
    }
}
