package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/probe"
)

func init() { register(newBench) }

func newBench(a *app) *cobra.Command {
	var options probe.Options
	var deckNames []string
	var asJSON, compiled bool
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Measure how fast random games are played",
		Long: "Play random games on one core with no checks, and report rates for each second of CPU time.\n" +
			"The signature sums up the final positions: if a change keeps it, the same games were played.",
		Example: "  manaproof bench --deck bolt --games 20000\n  manaproof bench --deck red-green --deck white-blue --json",
		RunE: func(cmd *cobra.Command, _ []string) error {
			if options.Games < 1 {
				return usagef("--games must be at least 1")
			}
			env, err := a.gameEnv()
			if err != nil {
				return err
			}
			if len(deckNames) == 0 {
				env = dealingEnv(env, compiled)
			} else if env, options.Decks, err = env.OpenDecksFor(options.Commander, deckNames...); err != nil {
				return err
			}
			bar := a.progress("games", options.Games)
			options.Progress = bar.set
			speed, err := probe.Bench(cmd.Context(), env.DB, options)
			if bar.finish(); err != nil {
				return err
			}
			if speed.Unfinished > 0 {
				a.warnf("%s would not end", text.Count(speed.Unfinished, "game"))
			}
			if asJSON {
				return writeIndented(a.stdout, speed)
			}
			fmt.Fprintf(a.stdout, "%s\n%10.0f games a second\n%10.0f decisions a second\n%10.1f decisions a game\n%10.1f turns a game\n%10.0f ns a clone\nsignature %s\n",
				text.Count(speed.Games, "game"), speed.GamesPerSecond, speed.DecisionsPerSecond, speed.DecisionsPerGame, speed.TurnsPerGame,
				speed.CloneNanoseconds, speed.Signature)
			return nil
		},
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&deckNames, "deck", nil, "play this deck `FILE` or shipped deck; one plays itself (default decks built from the written cards)")
	compiledFlag(cmd, &compiled)
	cmd.MarkFlagsMutuallyExclusive("deck", "compiled")
	seatingFlags(cmd, &options.Players, &options.Commander)
	flags.IntVar(&options.Games, "games", 5000, "play `N` games")
	flags.Uint64Var(&options.Seed, "seed", 1, "draw the games from seed `S`")
	flags.BoolVar(&asJSON, "json", false, "print JSON")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("deck", completeDecks))
	return cmd
}
