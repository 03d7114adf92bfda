#nullable enable
using System;
using System.Globalization;
using System.Threading.Tasks;
using Newtonsoft.Json;

namespace Battleship.Tests
{
    /// <summary>
    /// Runs one check, which is a public static method: <c>Runner Class.Method ARGUMENTS</c>. It fails by throwing. With CULTURE set
    /// it runs in that culture, and with MAIN_THREAD set it runs on a single-threaded context, as in Unity.
    /// </summary>
    internal static class Program
    {
        private static void Main(string[] args)
        {
            if (Environment.GetEnvironmentVariable("CULTURE") is { } culture)
                CultureInfo.DefaultThreadCurrentCulture = CultureInfo.CurrentCulture = new CultureInfo(culture);
            // An app's own settings must not reach the client.
            JsonConvert.DefaultSettings = () => new JsonSerializerSettings { MissingMemberHandling = MissingMemberHandling.Error };
            var name = args[0].Split('.');
            var method = typeof(Program).Assembly.GetType($"Battleship.Tests.{name[0]}", true).GetMethod(name[1]);
            Task Check() => (Task)method.Invoke(null, args[1..]);
            if (Environment.GetEnvironmentVariable("MAIN_THREAD") != null) MainThread.Run(Check);
            else Check().GetAwaiter().GetResult();
            // When Main returns, Mono waits for its thread pool, and now and then that wait outlasts the test.
            Environment.Exit(0);
        }
    }
}
