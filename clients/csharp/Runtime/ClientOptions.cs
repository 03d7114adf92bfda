#nullable enable
using System;

namespace Battleship
{
    /// <summary>The settings of a <see cref="BattleshipClient"/>. Changing them has no effect on a client that exists already.</summary>
    public sealed class ClientOptions
    {
        /// <summary>The token from an earlier sign-up or sign-in.</summary>
        public string? Token { get; set; }

        /// <summary>Set 1 if your app can play only on 10×10 with no chess clock. Its socket then gets no emotes or news of friends either.</summary>
        public int Revision { get; set; } = 2;

        /// <summary>Your app's name and version, such as <c>ios/1.4.2</c>, so that staff can retire it later.</summary>
        public string? ClientVersion { get; set; }

        /// <summary>How many times a call is tried again.</summary>
        public int Retries { get; set; } = 6;

        /// <summary>The longest first pause between tries, which then doubles.</summary>
        public TimeSpan Backoff { get; set; } = TimeSpan.FromMilliseconds(250);

        /// <summary>How long one try may take. The default is longer than the server takes to give up.</summary>
        public TimeSpan Timeout { get; set; } = TimeSpan.FromSeconds(15);

        /// <summary>How requests are made.</summary>
        public IHttp Http { get; set; } = new SystemHttp();

        /// <summary>How sockets are opened. With null, the client polls.</summary>
        public ISocketFactory? Sockets { get; set; } = new SystemSockets();

        /// <summary>How the client waits.</summary>
        public IClock Clock { get; set; } = new SystemClock();

        /// <summary>Where the evidence for each game's proof is kept.</summary>
        public IStorage Storage { get; set; } = new MemoryStorage();

        internal ClientOptions Copy() => (ClientOptions)MemberwiseClone();
    }
}
