// Stand-ins for the parts of Unity that the package and its sample use, with the names and shapes of Unity's scripting
// reference. They let that code compile and run here, as if in WebGL. They prove nothing about Unity itself.
#pragma warning disable CA1708, CA1822
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Net.Sockets;
using System.Text;

namespace UnityEngine
{
    public enum RuntimePlatform { WebGLPlayer }

    public class MonoBehaviour { }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class SerializeFieldAttribute : Attribute { }

    public static class Application
    {
        public static RuntimePlatform platform => RuntimePlatform.WebGLPlayer;
    }

    public static class Debug
    {
        public static Queue<string> Lines { get; } = new();

        public static void Log(string line) => Lines.Enqueue(line);
    }

    public static class PlayerPrefs
    {
        private static readonly Dictionary<string, string> Values = new();

        public static bool HasKey(string key) => Values.ContainsKey(key);

        public static string GetString(string key) => Values.GetValueOrDefault(key, "");

        public static void SetString(string key, string value) => Values[key] = value;

        public static void DeleteKey(string key) => Values.Remove(key);

        public static void Save() { }
    }
}

namespace UnityEngine.Networking
{
    public sealed class DownloadHandlerBuffer
    {
        public string? text { get; set; }
    }

    public sealed class UploadHandlerRaw
    {
        public UploadHandlerRaw(byte[] bytes) => data = bytes;

        public byte[] data { get; }

        public string? contentType { get; set; }
    }

    /// <summary>It is done only at the second look, so that its caller has to wait for a frame.</summary>
    public sealed class UnityWebRequestAsyncOperation
    {
        private int _looks;

        public bool isDone => ++_looks > 1;
    }

    /// <summary>It blocks on a plain socket, because every other way of making a request uses the thread pool.</summary>
    public sealed class UnityWebRequest : IDisposable
    {
        private readonly Uri _url;
        private readonly StringBuilder _head = new();
        private Dictionary<string, string>? _headers;

        public UnityWebRequest(string url, string method)
        {
            _url = new Uri(url);
            _head.Append($"{method} {_url.PathAndQuery} HTTP/1.0\r\nHost: {_url.Authority}\r\n");
        }

        public enum Result { Success, ConnectionError }

        public DownloadHandlerBuffer downloadHandler { get; set; } = null!;

        public UploadHandlerRaw? uploadHandler { get; set; }

        public long responseCode { get; private set; }

        public Result result => Result.Success;

        public string error => "";

        public void SetRequestHeader(string name, string value) => _head.Append($"{name}: {value}\r\n");

        public Dictionary<string, string>? GetResponseHeaders() => _headers;

        public UnityWebRequestAsyncOperation SendWebRequest()
        {
            var body = uploadHandler?.data ?? Array.Empty<byte>();
            using var connection = new TcpClient(_url.Host, _url.Port);
            connection.GetStream().Write(Encoding.ASCII.GetBytes($"{_head}Content-Length: {body.Length}\r\n\r\n").Concat(body).ToArray());
            var response = new StreamReader(connection.GetStream()).ReadToEnd().Split("\r\n\r\n", 2);
            var lines = response[0].Split("\r\n");
            responseCode = long.Parse(lines[0].Split(' ')[1], provider: null);
            _headers = lines.Skip(1).Select(line => line.Split(": ", 2)).ToDictionary(header => header[0], header => header[1]);
            downloadHandler.text = response[1];
            return new UnityWebRequestAsyncOperation();
        }

        public void Abort() { }

        public void Dispose() { }
    }
}
