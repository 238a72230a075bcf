package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/cardkit/decks"
	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/drivers/arena"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/gamelog"
	"github.com/manaproof/manaproof/scenario/probe"
)

func init() { register(newArena) }

type arenaCommand struct {
	*app
	options               arena.Options
	backends              backendFlags
	players, decks        []string
	seats                 int
	untested, built, json bool
}

func newArena(a *app) *cobra.Command {
	c := &arenaCommand{app: a}
	cmd := &cobra.Command{
		Use:   "arena",
		Short: "Play many games between bots or models",
		Long: "Play games in parallel, and report win rates with 95% intervals. The sides change decks and seats after each game.\n" +
			"A game that stalls or fails is flagged, and makes the status 1.",
		Example: "  manaproof arena --backend search --backend random --games 200\n  manaproof arena --untested",
		RunE:    c.runE,
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&c.players, "backend", nil, "a side: `NAME` is random, search, openai or typesafe (default search and random)")
	deckFlag(cmd, &c.decks, "a deck `FILE` or shipped deck; one plays itself")
	seatingFlags(cmd, &c.seats, &c.options.Commander)
	flags.BoolVar(&c.built, "built-decks", false, "build decks from the written cards, as the probe does")
	flags.BoolVar(&c.untested, "untested", false, "build decks around the UNTESTED cards, and score which were played")
	flags.IntVar(&c.options.Games, "games", 100, "play `N` games")
	flags.Uint64Var(&c.options.Seed, "seed", 1, "draw the games from seed `S`")
	flags.IntVarP(&c.options.Jobs, "jobs", "j", 0, "play `N` games at once (default one for each core)")
	flags.BoolVar(&c.options.ViewOnly, "view-only", false, "search from the seat's view alone, as at a table")
	flags.StringVar(&c.options.Out, "out", "arena", "write the logs and version.txt into `DIR`")
	flags.BoolVar(&c.options.AllLogs, "logs", true, "save the log of every game, and not only of those flagged")
	flags.BoolVar(&c.json, "json", false, "print JSON")
	c.backends.add(cmd)
	cmd.MarkFlagsMutuallyExclusive("deck", "built-decks", "untested")
	return cmd
}

func (c *arenaCommand) runE(cmd *cobra.Command, _ []string) error {
	if c.options.Games < 1 || c.options.Jobs < 0 {
		return usagef("--games must be at least 1, and --jobs cannot be negative")
	}
	names, err := forSeats("--backend", c.seats, c.players, append([]string{"search"}, slices.Repeat([]string{"random"}, c.seats-1)...))
	if err != nil {
		return err
	}
	env, err := c.gameEnv()
	if err != nil {
		return err
	}
	if env, err = c.chooseDecks(cmd.Context(), env); err != nil {
		return err
	}
	makers, err := c.backends.makers(env, names)
	if err != nil {
		return err
	}
	for i, name := range names {
		c.options.Contestants = append(c.options.Contestants, arena.Contestant{Name: name, New: makers[i]})
	}
	version, stale := arena.Version(cmd.Context(), env, ".")
	if stale {
		c.warnf("this binary was built from another commit than the checkout is at")
	}
	if err := arena.VersionFile.WriteFile(filepath.Join(c.options.Out, "version.txt"), []byte(version)); err != nil {
		return err
	}
	relaxCollector()
	bar := c.progress("games", c.options.Games)
	c.options.Progress = bar.set
	report, err := arena.Run(cmd.Context(), env, c.options)
	if bar.finish(); c.json {
		err = errors.Join(err, writeIndented(c.stdout, report))
	} else {
		c.print(report)
	}
	if err == nil && len(report.Flagged) > 0 {
		return errFailed
	}
	return err
}

// chooseDecks also returns the Env in which they are played.
func (c *arenaCommand) chooseDecks(ctx context.Context, env *gamelog.Env) (*gamelog.Env, error) {
	if !c.untested && !c.built {
		lists, err := seatDecks(env, c.decks, c.seats, c.options.Commander)
		if err != nil {
			return nil, err
		}
		c.options.Decks, c.backends.lists = func(int) []*deck.Deck { return lists }, lists
		return env.For(lists...), nil
	}
	env = env.Written()
	if c.untested {
		entries, err := (&probeCommand{app: c.app}).untestedCards(ctx, env, env.Pool.Sets)
		if err != nil {
			return nil, err
		} else if len(entries) == 0 {
			return nil, errors.New("no card is UNTESTED, so there is no game to play")
		}
		c.options.Focus = probe.CardsOf(env, entries)
	}
	deal, err := probe.Dealer(env.DB, probe.Options{Seed: c.options.Seed, Focus: c.options.Focus, Players: c.seats, Commander: c.options.Commander})
	c.options.Decks = func(round int) (lists []*deck.Deck) {
		for _, dealt := range deal(round) {
			lists = append(lists, decks.List(dealt, env.DB))
		}
		return lists
	}
	return env, err
}

func (c *arenaCommand) print(r *arena.Report) {
	fmt.Fprintf(c.stdout, "%s (%d drawn, %d flagged)\n", text.Count(r.Games, "game"), r.Draws, len(r.Flagged))
	for _, s := range r.Contestants {
		fmt.Fprintf(c.stdout, "%-8s %5d won  %5.1f%%  (95%% interval %.1f%% to %.1f%%)\n", s.Name, s.Wins, 100*s.Rate, 100*s.Low, 100*s.High)
	}
	for _, f := range r.Flagged {
		fmt.Fprintf(c.stdout, "game %d, %s: %s\n  %s replay %s --to-feature\n", f.Game, f.Reason, diag.Printable(f.Why), rootName, f.Log)
	}
	if len(r.Cards) == 0 {
		return
	}
	played := 0
	for _, card := range r.Cards {
		played += min(card.Played, 1)
	}
	fmt.Fprintf(c.stdout, "\n%d of %s played\n%7s %7s\n", played, text.Count(len(r.Cards), "UNTESTED card"), "played", "dealt")
	for _, card := range r.Cards {
		fmt.Fprintf(c.stdout, "%7d %7d  %s\n", card.Played, card.Dealt, diag.Printable(card.Name))
	}
}
