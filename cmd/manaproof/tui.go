package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/drivers/match"
	"github.com/manaproof/manaproof/drivers/protocol"
	"github.com/manaproof/manaproof/drivers/table"
	"github.com/manaproof/manaproof/drivers/tui"
)

func init() { register(newTUI) }

type tuiCommand struct {
	*app
	options  tui.Options
	seat     seatFlags
	backends backendFlags
	config   match.Config
	backend  string
	players  int
	decks    []string
}

func newTUI(a *app) *cobra.Command {
	t := &tuiCommand{app: a}
	cmd := &cobra.Command{
		Use:   "tui",
		Short: "Play a seat in the terminal, against a bot or at a table",
		Long: "Play against a bot or, with a token, at a table. The screen needs 80 columns and 24 rows.\n" +
			"The key s saves the present position as a scenario, and ? lists the other keys.",
		Example: "  manaproof tui --deck mine.txt --deck white-blue\n  manaproof tui --address 127.0.0.1:7650 --table main --token TOKEN",
		RunE:    t.runE,
	}
	flags := cmd.Flags()
	deckFlag(cmd, &t.decks, "a deck `FILE` or shipped deck: yours, and then each bot's")
	seatingFlags(cmd, &t.players, &t.config.Commander)
	flags.StringVar(&t.backend, "backend", "search", "your opponent: `NAME` is random, search, openai or typesafe")
	flags.Uint64Var(&t.config.Seed, "seed", 0, "shuffle by seed `S` (default any)")
	flags.IntVar(&t.config.BestOf, "best-of", 3, "play the best of `N` games")
	flags.BoolVar(&t.config.ManualMana, "manual-mana", false, "choose which mana pays each cost")
	flags.StringVar(&t.options.Scenarios, "scenarios", "features/saved", "save positions into `DIR`")
	t.seat.add(cmd)
	t.backends.add(cmd)
	for _, local := range []string{"deck", "backend", "seed", "best-of", "manual-mana", "players", "commander"} {
		for _, remote := range []string{"token", "table", "address"} {
			cmd.MarkFlagsMutuallyExclusive(local, remote)
		}
	}
	return cmd
}

func (t *tuiCommand) runE(cmd *cobra.Command, _ []string) (err error) {
	if in, ok := t.stdin.(*os.File); !ok || !isTerminal(in) || !isTerminal(t.stdout) {
		return errors.New("tui needs a terminal; 'manaproof play' speaks on pipes")
	}
	if err := t.seat.checkRecord(); err != nil {
		return err
	}
	if t.options.Env, err = t.gameEnv(); err != nil {
		return err
	}
	t.options.In, t.options.Out, t.options.Record = t.stdin, t.stdout, t.seat.record
	given := cmd.Flags().Changed
	if !given("seed") {
		t.config.Seed = rand.Uint64()
	}
	if given("token") || given("table") || given("address") {
		if t.options.Client, err = t.seat.client(); err != nil {
			return err
		}
		return tui.Run(cmd.Context(), t.options)
	}
	t.config.BestOf = bestOf(cmd, t.config.BestOf, t.players)
	return t.playBot(cmd.Context())
}

// playBot seats the user and bots at a table of this process, which listens nowhere.
func (t *tuiCommand) playBot(ctx context.Context) (err error) {
	env := t.options.Env
	if t.config.Decks, err = seatDecks(env, t.decks, t.players, t.config.Commander); err != nil {
		return err
	}
	t.backends.lists = t.config.Decks
	newPlayer, err := t.backends.soleMaker(env, t.backend)
	if err != nil {
		return err
	}
	t.config.Names = append([]string{"user"}, slices.Repeat([]string{t.backend}, t.players-1)...)
	server, err := table.NewServer(env, table.Options{Faults: t.options.Scenarios})
	if err != nil {
		return err
	}
	local, err := server.Open(defaultTable, t.config)
	if err != nil {
		return err
	}
	defer server.Close()
	seat := func(token string) *table.Client {
		return &table.Client{Dial: server.Dial, Table: local.Name, Token: token, Patience: time.Second}
	}
	t.options.Client, t.options.Log = seat(local.Tokens[0]), local.Log
	playing, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	for p := 1; p < t.players; p++ {
		go func() {
			if err := seat(local.Tokens[p]).Drive(playing, newPlayer(match.Derive(t.config.Seed, "player", p)), protocol.Swap{}, nil); err != nil {
				stop(err)
			}
		}()
	}
	if err = tui.Run(playing, t.options); err == nil || context.Cause(playing) == nil || ctx.Err() != nil {
		return err
	}
	const path = "interrupted.log"
	return errors.Join(context.Cause(playing), errors.New("the game's log is "+path), local.Log().SavePrivately(path))
}
