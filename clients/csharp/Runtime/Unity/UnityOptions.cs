#if UNITY_2021_3_OR_NEWER
#nullable enable
using UnityEngine;

namespace Battleship
{
    /// <summary>Options that suit Unity.</summary>
    public static class UnityOptions
    {
        /// <summary>Uses no timer and no thread for calls. WebGL has no sockets, so there the client polls.</summary>
        public static ClientOptions Create() => new()
        {
            Http = new UnityHttp(),
            Clock = new FrameClock(),
            Storage = new PlayerPrefsStorage(),
            Sockets = Application.platform == RuntimePlatform.WebGLPlayer ? null : new SystemSockets(),
        };
    }
}
#endif
