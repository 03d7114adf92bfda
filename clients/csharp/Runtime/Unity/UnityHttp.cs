#if UNITY_2021_3_OR_NEWER
#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using UnityEngine.Networking;

namespace Battleship
{
    /// <summary>An <see cref="IHttp"/> on <c>UnityWebRequest</c>, which is the only way to make a request in WebGL. Use it on the main thread.</summary>
    public sealed class UnityHttp : IHttp
    {
        /// <inheritdoc/>
        public async Task<HttpAnswer> SendAsync(HttpCall request, CancellationToken cancellationToken)
        {
            using var message = new UnityWebRequest(request.Url, request.Method) { downloadHandler = new DownloadHandlerBuffer() };
            foreach (var (name, value) in request.Headers) message.SetRequestHeader(name, value);
            if (request.Body != null)
                message.uploadHandler = new UploadHandlerRaw(Encoding.UTF8.GetBytes(request.Body)) { contentType = "application/json" };
            var sending = message.SendWebRequest();
            while (!sending.isDone)
            {
                if (cancellationToken.IsCancellationRequested) message.Abort();
                await Task.Yield();
            }
            cancellationToken.ThrowIfCancellationRequested();
            if (message.result == UnityWebRequest.Result.ConnectionError) throw new IOException(message.error);
            var headers = message.GetResponseHeaders() ?? new Dictionary<string, string>();
            return new HttpAnswer((int)message.responseCode, headers, message.downloadHandler.text ?? "");
        }
    }
}
#endif
