// Plays a live duel with a stranger, firing at random. Run it twice, or play against it in the web game.
using System;
using System.Linq;
using System.Threading.Tasks;
using Battleship;

var client = new BattleshipClient(args.FirstOrDefault() ?? "http://127.0.0.1:3000");
await client.SignUpAsync("Console");

var duel = await client.FindOpponentAsync(new OpponentSearch { OnWaiting = _ => Console.WriteLine("Waiting for an opponent.") });
if (duel.Status == "finished")
{
    Console.WriteLine("Nobody came.");
    return;
}
await client.PlaceFleetAsync(duel.Id, new FleetRequest { Random = true });
await client.StartGameAsync(duel.Id);

await foreach (var game in client.FollowAsync(duel.Id))
{
    if (game.Status == "finished")
    {
        var proof = await client.VerifyAsync(game);
        Console.WriteLine($"Winner: {game.Winner ?? "nobody"}. Proof: {(proof.Ok ? proof.Coverage : proof.Detail)}.");
        return;
    }
    if (game.Turn == "you") await FireAtRandomAsync(game);
}

async Task FireAtRandomAsync(Game game)
{
    var unknown = game.Grid.SelectMany((marks, row) => marks.Select((mark, col) => (mark, row, col))).Where(square => square.mark == '-').ToList();
    var (_, row, col) = unknown[Random.Shared.Next(unknown.Count)];
    try
    {
        var outcome = await client.FireAsync(game.Id, row, col, new CallOptions { ShotsBefore = game.Shots.Count });
        Console.WriteLine($"Row {row}, col {col}: {outcome.Result}");
    }
    catch (BattleshipException error) when (error.Code == ErrorCode.GameOver)
    {
        // The opponent has just resigned, and the loop will get the finished game next.
    }
}
