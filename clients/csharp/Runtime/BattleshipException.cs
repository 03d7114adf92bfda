#nullable enable
using System;

namespace Battleship
{
    /// <summary>A call failed. A cancelled call throws <see cref="OperationCanceledException"/> instead.</summary>
    public sealed class BattleshipException : Exception
    {
        internal BattleshipException(string code, string message, int status = 0, Exception? cause = null) : base(message, cause) =>
            (Code, Status) = (code, status);

        /// <summary>One of <see cref="ErrorCode"/>. A newer server may have others.</summary>
        public string Code { get; }

        /// <summary>The HTTP status, or 0 if no answer came.</summary>
        public int Status { get; }

        /// <summary>Finds the request in the server's logs.</summary>
        public string? RequestId { get; internal set; }

        /// <summary>For a 401 that is not about the player's token: the field of the body that was refused, such as <c>idToken</c>.</summary>
        public string? Field { get; internal set; }

        /// <summary>For a 429 that refuses a search for fair play: <c>liveDuels</c> or <c>noShows</c>.</summary>
        public string? Limit { get; internal set; }

        /// <summary>How long the server asks you to wait, if it does.</summary>
        public TimeSpan? RetryAfter { get; internal set; }

        /// <summary>Whether the same call, with the same idempotency key, may yet succeed.</summary>
        public bool IsRetryable => Status is 0 or 429 or >= 500 || Code == ErrorCode.Conflict;

        /// <summary>Whether a loop should give up. An error with status 200 comes from a network's sign-in page, so it will pass.</summary>
        internal bool IsLasting => !IsRetryable && Status != 200;
    }

    /// <summary>The values of <see cref="BattleshipException.Code"/>.</summary>
    public static partial class ErrorCode
    {
        /// <summary>No answer came.</summary>
        public const string Network = "network";

        /// <summary>Something other than the API answered, such as a proxy or a hotel's sign-in page.</summary>
        public const string Gateway = "gateway";
    }
}
