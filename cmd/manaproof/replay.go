package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/gamelog"
	"github.com/manaproof/manaproof/scenario/invariant"
	"github.com/manaproof/manaproof/scenario/narrate"
	"github.com/manaproof/manaproof/scenario/transcribe"
)

func init() { register(newReplay) }

type replayCommand struct {
	*app
	at                             int
	resolutions, toFeature, shrink bool
}

func newReplay(a *app) *cobra.Command {
	r := &replayCommand{app: a}
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Replay a saved log, or write a scenario from it",
		Long: "Play a saved log again, and print its events and its last position.\n" +
			"The status is 1 if the game doesn't follow the log, and 2 if the log can't be read.",
		Example: "  manaproof replay game.log --resolutions\n  manaproof replay game.log --to-feature --at 120 > features/found.feature",
		Args:    cobra.ExactArgs(1),
		RunE:    r.runE,
	}
	flags := cmd.Flags()
	flags.IntVar(&r.at, "at", 0, "stop after choice `N` (default the last)")
	flags.BoolVar(&r.resolutions, "resolutions", false, "list only the spells and abilities that resolved, each after the number of choices made")
	flags.BoolVar(&r.toFeature, "to-feature", false, "print a passing scenario that reaches the same point")
	flags.BoolVar(&r.shrink, "shrink", false, "print a short scenario that breaks the invariant that the game breaks")
	cmd.MarkFlagsMutuallyExclusive("resolutions", "to-feature", "shrink")
	cmd.MarkFlagsMutuallyExclusive("at", "shrink")
	return cmd
}

func (r *replayCommand) runE(cmd *cobra.Command, args []string) error {
	log, err := gamelog.Load(args[0])
	if err != nil {
		return err
	}
	if !cmd.Flags().Changed("at") {
		r.at = len(log.Actions)
	} else if r.at < 0 || r.at > len(log.Actions) {
		return usagef("--at takes a number from 0 to %d, the log's last choice", len(log.Actions))
	}
	env, err := r.gameEnv()
	if err != nil {
		return err
	}
	env = env.For(log.Decks...)
	for _, warning := range env.Warnings(log) {
		r.warnf("%s", warning)
	}
	err = invariant.Guard(func() (err error) {
		var f *transcribe.Feature
		switch {
		case r.toFeature:
			f, err = transcribe.New(env, nil).Point(log, r.at, fmt.Sprintf("%s after %s", filepath.Base(args[0]), text.Count(r.at, "choice")))
		case r.shrink:
			f, err = transcribe.New(env, nil).Shrink(cmd.Context(), log)
		default:
			return r.tell(env, log)
		}
		if err == nil {
			fmt.Fprint(r.stdout, f.Text)
		}
		return err
	})
	if v, broken := errors.AsType[*invariant.Violation](err); broken {
		return failedf("%w\n%s", err, v.Trace)
	} else if errors.Is(err, gamelog.ErrDiverged) || errors.Is(err, transcribe.ErrHolds) {
		return checkFailure{err}
	}
	return err
}

// tell prints the game as far as it follows the log.
func (r *replayCommand) tell(env *gamelog.Env, log *gamelog.Log) error {
	narrator := narrate.New(gamelog.SeatNames(len(log.Decks)))
	var journal engine.Journal
	s, err := env.Watch(log, r.at, &journal, func(made int) {
		entries := journal.Entries
		journal.Entries = nil
		if !r.resolutions {
			for _, line := range narrator.Lines(entries) {
				fmt.Fprintln(r.stdout, line)
			}
			return
		}
		for _, e := range entries {
			if lines := narrator.Lines([]engine.Entry{e}); e.Kind == engine.EvResolve && len(lines) > 0 {
				fmt.Fprintf(r.stdout, "%d: turn %d, %s, %s: %s\n", made, e.Turn, e.Step, gamelog.Seat(e.Player), strings.TrimSpace(lines[len(lines)-1]))
			}
		}
	})
	if err == nil && !r.resolutions {
		fmt.Fprintf(r.stdout, "\nAfter %s:\n%s", text.Count(r.at, "choice"), narrator.Board(s, env.DB))
	}
	return err
}
