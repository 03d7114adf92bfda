#nullable enable
using System;
using System.Threading;
using System.Threading.Tasks;

namespace Battleship
{
    /// <summary>Keeps one socket open, with a heartbeat, and a new ticket for each reconnection.</summary>
    [System.Diagnostics.CodeAnalysis.SuppressMessage("Design", "CA1001", Justification = "The token source has no timer or handle to free.")]
    internal sealed class KeptSocket
    {
        private static readonly TimeSpan ReadyWithin = TimeSpan.FromSeconds(10);
        private static readonly TimeSpan FirstBackoff = TimeSpan.FromMilliseconds(500);

        private readonly Feed _feed;
        private readonly ISocketFactory _sockets;
        private readonly IClock _clock;
        private readonly Signal _signal;
        private readonly CancellationTokenSource _closing = new();
        private volatile string? _id;
        private int _failures;

        public KeptSocket(Feed feed, ISocketFactory sockets) =>
            (_feed, _sockets, _clock, _signal) = (feed, sockets, feed.Clock, new Signal(feed.Clock));

        /// <summary>Set only while the socket brings pushes.</summary>
        public string? Id => _id;

        public void Open() => _ = KeepOpenAsync(_closing.Token);

        public void Close() => _closing.Cancel();

        /// <summary>Call this when a listener may want the next ping at another time.</summary>
        public void Reschedule() => _signal.Set();

        private async Task KeepOpenAsync(CancellationToken closing)
        {
            while (true)
            {
                try
                {
                    await RunOneAsync(closing);
                }
                catch (BattleshipException error) when (error.IsLasting)
                {
                    if (!closing.IsCancellationRequested) _feed.ReportRefusal(error);
                }
                catch (Exception)
                {
                    // Every other failure has the same cure, which is a new socket. Meanwhile the watches poll.
                }
                if (closing.IsCancellationRequested) return;
                if (_id != null) SetId(null);
                await _clock.DelayAsync(Backoff.After(_failures++, FirstBackoff), closing);
            }
        }

        private void SetId(string? id)
        {
            _id = id;
            _feed.ReportGap();
        }

        /// <summary>Returns or throws when the socket is lost.</summary>
        private async Task RunOneAsync(CancellationToken closing)
        {
            var transport = _feed.Transport;
            var ticket = await transport.SendAsync<SocketTicket>(Routes.CreateSocketTicket().Once(), closing);
            // A ticket has a path if the socket is on the API's own host, which may be behind a proxy.
            var url = ticket.Path == null ? ticket.Url : $"ws{transport.BaseUrl.Substring("http".Length)}{ticket.Path}";
            using var connecting = new TimeLimit(_clock, ReadyWithin, closing);
            using var socket = await _sockets.ConnectAsync(url, connecting.Token);
            await socket.SendAsync("{\"type\":\"hello\"}", connecting.Token);
            while (await ReceiveAsync(socket, closing) is { } text)
            {
                var message = Json.Read<SocketMessage>(text);
                if (message?.Type == "ready")
                {
                    _failures = 0;
                    SetId(ticket.SocketId);
                }
                else if (message is { Type: not "pong" })
                {
                    _feed.Receive(message);
                }
            }
        }

        /// <summary>Waits for the next message, and pings if none comes in time. Returns null if the socket is closed or dead.</summary>
        private async Task<string?> ReceiveAsync(ISocket socket, CancellationToken closing)
        {
            var heardAt = _clock.Now;
            var receiving = socket.ReceiveAsync(closing);
            receiving.GetAwaiter().OnCompleted(() =>
            {
                // Reading the error marks it as seen, in case this socket has been given up. Unity would log it otherwise.
                _ = receiving.Exception;
                _signal.Set();
            });
            if (_id == null) return await EndsInTimeAsync(receiving, () => heardAt + ReadyWithin, closing) ? await receiving : null;
            if (await EndsInTimeAsync(receiving, () => _feed.PingAt(heardAt), closing)) return await receiving;
            var pingedAt = _clock.Now;
            await socket.SendAsync("{\"type\":\"ping\"}", closing);
            return await EndsInTimeAsync(receiving, () => pingedAt + Heartbeat.PongWithin(pingedAt - heardAt), closing) ? await receiving : null;
        }

        private async Task<bool> EndsInTimeAsync(Task receiving, Func<DateTimeOffset> limit, CancellationToken closing)
        {
            // Each wait is capped, because the device's date may have been set back.
            while (!receiving.IsCompleted && await _signal.WaitAsync(Heartbeat.Shorter(limit() - _clock.Now, Heartbeat.Idle), closing))
            {
            }
            closing.ThrowIfCancellationRequested();
            return receiving.IsCompleted;
        }
    }
}
