#nullable enable
using System;
using System.Threading;
using System.Threading.Tasks;

namespace Battleship
{
    /// <summary>Opens WebSockets.</summary>
    public interface ISocketFactory
    {
        /// <summary>Completes once the socket is open.</summary>
        Task<ISocket> ConnectAsync(string url, CancellationToken cancellationToken);
    }

    /// <summary>An open WebSocket. Disposing of it closes it.</summary>
    public interface ISocket : IDisposable
    {
        /// <summary>Sends a text frame. The server closes a socket that sends a binary one.</summary>
        Task SendAsync(string text, CancellationToken cancellationToken);

        /// <summary>Returns the next whole message, or null once the socket has closed.</summary>
        Task<string?> ReceiveAsync(CancellationToken cancellationToken);
    }
}
