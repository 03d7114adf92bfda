#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;
using System.Threading;
using System.Threading.Tasks;

namespace Battleship
{
    /// <summary>What all of a client's calls share: the address, the token, the retries and the server's clock.</summary>
    internal sealed class Transport
    {
        /// <summary>A longer Retry-After is for the app to handle, so the error is thrown.</summary>
        private static readonly TimeSpan LongestWait = TimeSpan.FromSeconds(30);

        private static readonly TimeSpan LongestTimeout = TimeSpan.FromHours(1);

        private readonly ClientOptions _options;
        private readonly string? _clientVersion;
        private volatile string? _token;

        public Transport(string url, ClientOptions options)
        {
            if (!Uri.TryCreate(url?.Trim(), UriKind.Absolute, out var address) || address.Scheme is not ("http" or "https"))
                throw new ArgumentException($"url must start with https:// or http://, and \"{url}\" does not.", nameof(url));
            if (options.Timeout <= TimeSpan.Zero || options.Timeout > LongestTimeout)
                throw new ArgumentException("Timeout must be above zero, and at most an hour.", nameof(options));
            _clientVersion = AsHeader(options.ClientVersion, nameof(options.ClientVersion));
            BaseUrl = Regex.Replace(address.GetLeftPart(UriPartial.Path), "(/v1)?/*$", "");
            (_options, Token, ServerClock) = (options, options.Token, new ServerClock(options.Clock));
        }

        public string BaseUrl { get; }

        public string? Token
        {
            get => _token;
            set => _token = AsHeader(value, nameof(Token));
        }

        public string PlayerId => Token?.Split('.')[0] ?? "";

        public ServerClock ServerClock { get; }

        public static T Read<T>(HttpAnswer answer) where T : class =>
            Json.Read<T>(answer.Body) ?? throw NotTheApi(answer);

        public async Task<T> SendAsync<T>(Call call, CancellationToken cancellationToken) where T : class =>
            Read<T>(await SendAsync(call, cancellationToken));

        public async Task<HttpAnswer> SendAsync(Call call, CancellationToken cancellationToken)
        {
            var request = ToRequest(call);
            for (var failures = 0; ; failures++)
            {
                try
                {
                    return await TryOnceAsync(request, cancellationToken);
                }
                catch (BattleshipException error) when (failures > 0 && error.Code == call.CodeWhenDone)
                {
                    return new HttpAnswer(204, new Dictionary<string, string>(), "");
                }
                catch (BattleshipException error) when (call.IsRetried && failures < _options.Retries && IsWorthWaitingFor(error))
                {
                    var pause = error.RetryAfter.GetValueOrDefault() + Backoff.After(failures, _options.Backoff);
                    await _options.Clock.DelayAsync(pause, cancellationToken);
                }
            }
        }

        /// <summary>Text that was read from a file may have a byte-order mark or a final newline. Empty text counts as none.</summary>
        private static string? AsHeader(string? text, string name)
        {
            text = text?.TrimStart('\uFEFF').Trim();
            if (string.IsNullOrEmpty(text)) return null;
            return text.All(letter => letter is >= ' ' and <= '~') ? text : throw new ArgumentException($"{name} must be printable ASCII.", name);
        }

        /// <summary>Maintenance has a message for the player, which the app must get at once.</summary>
        private static bool IsWorthWaitingFor(BattleshipException error) =>
            error.IsRetryable && error.Code != ErrorCode.Maintenance && !(error.RetryAfter > LongestWait);

        private HttpCall ToRequest(Call call)
        {
            call.WithHeader("Api-Revision", _options.Revision).WithHeader("Client-Version", _clientVersion);
            if (call.NeedsToken && Token != null) call.WithHeader("Authorization", $"Bearer {Token}");
            return new HttpCall(call.Method, BaseUrl + call.Target, call.Headers, call.Body == null ? null : Json.Write(call.Body));
        }

        private async Task<HttpAnswer> TryOnceAsync(HttpCall request, CancellationToken cancellationToken)
        {
            cancellationToken.ThrowIfCancellationRequested();
            var sentAt = _options.Clock.Now;
            using var timeLimit = new TimeLimit(_options.Clock, _options.Timeout, cancellationToken);
            HttpAnswer answer;
            try
            {
                answer = await _options.Http.SendAsync(request, timeLimit.Token);
            }
            catch (Exception error)
            {
                cancellationToken.ThrowIfCancellationRequested();
                var reason = timeLimit.Token.IsCancellationRequested ? "it took too long" : error.GetBaseException().Message;
                throw new BattleshipException(ErrorCode.Network, $"No answer from {BaseUrl}: {reason}", cause: error);
            }
            ServerClock.Learn(answer, sentAt);
            if (answer.Status is 204 or 304) return answer;
            if (answer.Status is < 200 or > 299) throw ErrorIn(answer);
            return answer.Body.TrimStart().StartsWith('{') ? answer : throw NotTheApi(answer);
        }

        private static BattleshipException NotTheApi(HttpAnswer answer) =>
            new(ErrorCode.Gateway, "The answer is not the API's JSON. Check the URL and the network.", answer.Status);

        private static BattleshipException ErrorIn(HttpAnswer answer)
        {
            var problem = Json.Read<Problem>(answer.Body);
            var error = problem is { Code: not "" }
                ? new BattleshipException(problem.Code, problem.Detail, answer.Status)
                {
                    RequestId = problem.RequestId,
                    Field = problem.Field,
                    Limit = problem.Limit,
                }
                : new BattleshipException(ErrorCode.Gateway, $"The server answered with status {Text.Of(answer.Status)}.", answer.Status);
            if (int.TryParse(answer.Header("Retry-After"), NumberStyles.None, CultureInfo.InvariantCulture, out var seconds))
                error.RetryAfter = TimeSpan.FromSeconds(seconds);
            return error;
        }
    }
}
