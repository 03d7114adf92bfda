#nullable enable
using System;
using System.Threading.Tasks;
using Newtonsoft.Json;

namespace Battleship.Tests
{
    internal static class Assert
    {
        /// <summary>Compares by JSON, so that lists and anonymous objects can be compared too.</summary>
        public static void Equal(object? expected, object? actual)
        {
            var (wanted, found) = (JsonConvert.SerializeObject(expected), JsonConvert.SerializeObject(actual));
            if (wanted != found) throw new InvalidOperationException($"Expected {wanted}, but got {found}.");
        }

        public static async Task<TError> ThrowsAsync<TError>(Func<Task> work) where TError : Exception
        {
            try
            {
                await work();
            }
            catch (TError error)
            {
                return error;
            }
            throw new InvalidOperationException($"Expected a {typeof(TError).Name}.");
        }

        public static async Task FailsAsync(string code, Func<Task> work) => Equal(code, (await ThrowsAsync<BattleshipException>(work)).Code);
    }
}
