package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/drivers/match"
	"github.com/manaproof/manaproof/drivers/mtgr"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

func init() { register(newMatch) }

type matchCommand struct {
	*app
	backends              backendFlags
	config                match.Config
	decks, players, swaps []string
	out, perspective      string
	logs                  bool
	seatCount             int
}

func newMatch(a *app) *cobra.Command {
	m := &matchCommand{app: a}
	cmd := &cobra.Command{
		Use:   "match",
		Short: "Play a match between bots, and write, check or show match records",
		Long: "Play a best of three and write its record, as one player saw it. Without --out the record goes to standard output.\n" +
			"If a game stalls or fails, its log is saved and the status is 1.",
		Example: "  manaproof match --deck red-green --deck white-blue --seed 7 --out m.mtgr\n  manaproof match check m.mtgr\n  manaproof match show m.mtgr",
		RunE:    m.runE,
	}
	flags := cmd.Flags()
	deckFlag(cmd, &m.decks, "a deck `FILE` or shipped deck, for each seat from P0 on")
	seatingFlags(cmd, &m.seatCount, &m.config.Commander)
	flags.Uint64Var(&m.config.Seed, "seed", 1, "draw the match from seed `S`")
	flags.StringVar(&m.out, "out", "", "write the record to `FILE`")
	flags.IntVar(&m.config.BestOf, "best-of", 3, "play the best of `N` games")
	flags.StringVar(&m.perspective, "perspective", "P0", "record what `PLAYER` saw, such as P1")
	flags.StringArrayVar(&m.players, "backend", nil, "who plays each seat from P0 on: `NAME` is random, search, openai or typesafe (default search)")
	flags.StringArrayVar(&m.swaps, "swap", nil, "after the first game, sideboard `PLAYER:OUT=IN`, such as \"P0:2 Giant Growth=2 Shatter\"")
	flags.BoolVar(&m.logs, "logs", false, "also save each game's log beside the record; a log hides nothing")
	m.backends.add(cmd)
	return cmd
}

func (c *matchCommand) runE(cmd *cobra.Command, _ []string) error {
	perspective, err := gamelog.ParseSeatOf(c.perspective, c.seatCount)
	if err != nil {
		return usageError{err}
	}
	c.config.BestOf = bestOf(cmd, c.config.BestOf, c.seatCount)
	if c.config.Names, err = forSeats("--backend", c.seatCount, c.players, []string{"search"}); err != nil {
		return err
	}
	if err := mtgr.File.Check(c.out); err != nil {
		return err
	}
	env, err := c.gameEnv()
	if err != nil {
		return err
	}
	if c.config.Decks, err = seatDecks(env, c.decks, c.seatCount, c.config.Commander); err != nil {
		return err
	}
	c.backends.lists = c.config.Decks
	m, err := match.New(env, c.config)
	if err != nil {
		return err
	}
	seats, err := c.seats(env, m)
	if err != nil {
		return err
	}
	bar := c.progress("playing", 0)
	err = m.Play(cmd.Context(), seats)
	bar.finish()
	record := m.Record(perspective)
	if record.Result == mtgr.NoResult && holdsResult(c.out) {
		aside := besides(c.out, unfinished)
		c.warnf("%s holds a finished match and is kept; this one has no result, and goes to %s", c.out, aside)
		c.out = aside
	}
	if c.out == "" {
		if c.out = "match"; !m.Over() { // its logs must not replace those of a finished match
			c.out += unfinished
		}
		fmt.Fprint(c.stdout, record)
	} else if failure := record.Save(c.out); failure != nil {
		return failure
	} else {
		fmt.Fprint(c.stdout, record.Summary())
	}
	return errors.Join(err, c.saveLogs(m))
}

// unfinished ends the name of a record that is kept out of a finished one's way.
const unfinished = ".unfinished.mtgr"

func holdsResult(path string) bool {
	old, err := mtgr.Load(path)
	return err == nil && old.Result != mtgr.NoResult
}

func (c *matchCommand) seats(env *gamelog.Env, m *match.Match) ([]match.Seat, error) {
	seats := make([]match.Seat, m.Seats())
	for _, value := range c.swaps {
		word, change, _ := strings.Cut(value, ":")
		seat, err := gamelog.ParseSeatOf(strings.TrimSpace(word), len(seats))
		if err != nil {
			return seats, usagef("--swap starts with P0: or P1:, and %q does not", value)
		}
		if err := addSwap(&seats[seat].Swap, change); err != nil {
			return seats, err
		}
	}
	makers, err := c.backends.makers(env, c.config.Names)
	if err != nil {
		return seats, err
	}
	for seat := range m.Seats() {
		if err := m.CheckSwap(seat, seats[seat].Swap); err != nil {
			return seats, usagef("%s can't sideboard so: %w", gamelog.Seat(seat), err)
		}
		seats[seat].Player = makers[seat](match.Derive(c.config.Seed, "player", int(seat)))
	}
	return seats, nil
}

func (c *matchCommand) saveLogs(m *match.Match) error {
	for _, g := range m.Games {
		path := besides(c.out, fmt.Sprintf(".game-%d.log", g.Number))
		if c.logs || g.Stop != nil {
			if err := g.Save(path); err != nil {
				return err
			}
		}
		if g.Stop != nil {
			return failedf("game %d has no result (%s): %s\nIts log is %s", g.Number, g.Stop.Reason, g.Stop.Why, path)
		}
	}
	return nil
}

// checkedRecord reads a record that holds together. One that doesn't is a failed check, and a file that can't be read is not.
func checkedRecord(path string) (*mtgr.Record, error) {
	record, err := mtgr.Load(path)
	if d, ok := errors.AsType[*diag.Diagnostic](err); ok && d.Line > 0 {
		return nil, checkFailure{err}
	} else if err != nil {
		return nil, err
	}
	if err := record.Check().Err(); err != nil {
		return nil, checkFailure{err}
	}
	return record, nil
}
