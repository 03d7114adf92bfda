#nullable enable
using System;
using System.Collections.Concurrent;
using System.Threading;
using System.Threading.Tasks;

namespace Battleship.Tests
{
    /// <summary>A synchronisation context like Unity's, which runs what was posted to it once a frame, on one thread.</summary>
    internal sealed class MainThread : SynchronizationContext
    {
        private static int? _id;

        private readonly ConcurrentQueue<Action> _posted = new();

        public static void Run(Func<Task> work)
        {
            var context = new MainThread();
            _id = Environment.CurrentManagedThreadId;
            SetSynchronizationContext(context);
            var task = work();
            while (!task.IsCompleted)
            {
                for (var left = context._posted.Count; left > 0 && context._posted.TryDequeue(out var next); left--) next();
                Thread.Sleep(1);
            }
            task.GetAwaiter().GetResult();
        }

        /// <summary>Fails on any other thread, if this check has a main thread.</summary>
        public static void Expect() => Assert.Equal(_id ?? Environment.CurrentManagedThreadId, Environment.CurrentManagedThreadId);

        public override void Post(SendOrPostCallback d, object? state) => _posted.Enqueue(() => d(state));
    }
}
