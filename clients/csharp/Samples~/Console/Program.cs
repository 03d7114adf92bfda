// Plays a live duel with a stranger, firing at random. Run it twice, or play against it in the web game.
using System;
using System.Linq;
using System.Threading.Tasks;
using Battleship;

var client = new BattleshipClient(args.FirstOrDefault() ?? "http://127.0.0.1:3000");
await client.SignUpAsync("Console");
var duel = await client.FindOpponentAsync(new OpponentSearch { OnWaiting = _ => Console.WriteLine("Waiting for an opponent.") });

// This loop acts only on what the game shows, so it can also resume a duel at any stage.
await foreach (var game in client.FollowAsync(duel.Id))
{
    if (game.Status == GameStatus.Finished)
    {
        Console.WriteLine(await DescribeEndAsync(game));
        return;
    }
    try
    {
        if (game.Status == GameStatus.Placing && game.Ready?.You == false) await GetReadyAsync(game);
        if (game.Turn == Side.You) await FireAtRandomAsync(game);
    }
    catch (BattleshipException error) when (error.Code == ErrorCode.GameOver)
    {
        // The opponent has just left, and the loop will get the finished game next.
    }
}

async Task GetReadyAsync(Game game)
{
    await client.PlaceFleetAsync(game.Id, new FleetRequest { Random = true });
    await client.StartGameAsync(game.Id);
}

async Task FireAtRandomAsync(Game game)
{
    var unknown = game.Grid.SelectMany((marks, row) => marks.Select((mark, col) => (mark, row, col))).Where(square => square.mark == '-').ToList();
    var (_, row, col) = unknown[Random.Shared.Next(unknown.Count)];
    var outcome = await client.FireAsync(game.Id, row, col, new CallOptions { ShotsBefore = game.Shots.Count });
    Console.WriteLine($"Row {row}, col {col}: {outcome.Result}");
}

async Task<string> DescribeEndAsync(Game game)
{
    // An aborted duel had no shots, so it has nothing to prove.
    if (game.EndedBy == Ending.Aborted) return $"The duel never began: {game.AbortReason}.";
    var proof = await client.VerifyAsync(game);
    return $"Winner: {game.Winner}. Proof: {proof.Coverage ?? proof.Flaw}.";
}
