"""Each level against the one below it, and how long `strong` thinks."""

from statistics import median, quantiles

from benchmarks import arena

GAMES_EACH = {"bayon": 400, "andromeda": 400, "poseidon": 100}
CONTESTS = (("strong", "normal", 2), ("strong", "normal", 4), ("normal", "easy", 2), ("easy", "random", 2))

if __name__ == "__main__":
    parser = arena.command_line(__doc__)
    parser.add_argument("--level", help="only this level's contests")
    options = parser.parse_args()
    for game in options.game:
        for one, others, players in CONTESTS:
            if options.level not in (None, one) or players not in (options.players or [players]):
                continue
            shares, results = arena.contest(game, one, others, players, GAMES_EACH[game], options)
            print(f"{game}, {players} players: {one} against {others} wins {arena.interval(shares)}", flush=True)
            if seconds := [each for result in results for each in result.seconds]:
                print(
                    f"  a decision: median {median(seconds):.3f} s, 95% under {quantiles(seconds, n=20)[-1]:.2f} s, "
                    f"longest {max(seconds):.2f} s; {sum(seconds) / len(results):.1f} s a game",
                    flush=True,
                )
