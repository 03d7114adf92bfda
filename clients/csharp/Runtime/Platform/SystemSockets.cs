#nullable enable
using System;
using System.IO;
using System.Net.WebSockets;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace Battleship
{
    /// <summary>The default <see cref="ISocketFactory"/>, on <see cref="ClientWebSocket"/>.</summary>
    public sealed class SystemSockets : ISocketFactory
    {
        /// <inheritdoc/>
        public async Task<ISocket> ConnectAsync(string url, CancellationToken cancellationToken)
        {
            var socket = new ClientWebSocket();
            try
            {
                await socket.ConnectAsync(new Uri(url), cancellationToken);
                return new Socket(socket);
            }
            catch
            {
                socket.Dispose();
                throw;
            }
        }

        private sealed class Socket : ISocket
        {
            private readonly ClientWebSocket _socket;
            private readonly byte[] _buffer = new byte[8192];

            public Socket(ClientWebSocket socket) => _socket = socket;

            public Task SendAsync(string text, CancellationToken cancellationToken) =>
                _socket.SendAsync(new ArraySegment<byte>(Encoding.UTF8.GetBytes(text)), WebSocketMessageType.Text, true, cancellationToken);

            public async Task<string?> ReceiveAsync(CancellationToken cancellationToken)
            {
                // A message is decoded only when it is whole, because a frame may end in the middle of a character.
                using var message = new MemoryStream();
                WebSocketReceiveResult part;
                do
                {
                    part = await _socket.ReceiveAsync(new ArraySegment<byte>(_buffer), cancellationToken);
                    if (part.MessageType == WebSocketMessageType.Close) return null;
                    message.Write(_buffer, 0, part.Count);
                } while (!part.EndOfMessage);
                return Encoding.UTF8.GetString(message.ToArray());
            }

            public void Dispose() => _socket.Dispose();
        }
    }
}
