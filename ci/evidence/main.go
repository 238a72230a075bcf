// Evidence probes the compiled cards that lack evidence, and brings cards/evidence.tsv up to date. It is run from the
// root of a checkout.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/atomicfile"
	"github.com/manaproof/manaproof/scenario/gamelog"
	"github.com/manaproof/manaproof/scenario/probe"
	"github.com/manaproof/manaproof/scenario/transcribe"
)

var (
	duration = flag.Duration("for", 5*time.Minute, "how long to go on while some card lacks evidence")
	seed     = flag.Uint64("seed", 1, "the seed of the first round")
	jobs     = flag.Int("jobs", 0, "how many games to play at once; 0 for one on each core")
	agreed   = flag.String("xmage", "", "also note that XMage agrees on the cards that this `file` names, one on each line")
	idle     = flag.Bool("idle", false, "list the abilities that never ran")
)

// Rounds are small, since one with a failure is evidence of nothing.
const (
	gamesInRound  = 600
	stagedInRound = 1500
	roundsInCycle = 4
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) error {
	path, pool := filepath.Join(cards.Folder, cards.EvidenceFile), cards.Builtin()
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	env, evidence := gamelog.BareEnv(pool, "evidence").Whole(), cards.ParseEvidence(string(text))
	entries := slices.DeleteFunc(pool.Entries(), func(e *cards.Entry) bool { return !e.Set.IsCompiled() })
	if err := noteAgreement(pool, evidence); err != nil {
		return err
	}
	surveys := []*survey{newSurvey(2, cards.ProbeOfTwo, entries, evidence), newSurvey(4, cards.ProbeOfFour, entries, evidence)}
	var failures error
	for round, began := uint64(0), time.Now(); time.Since(began) < *duration && len(surveys[0].lacking)+len(surveys[1].lacking) > 0; round++ {
		failures = errors.Join(failures, surveys[round%2].round(ctx, env, evidence, *seed+round))
	}
	for _, s := range surveys {
		fmt.Printf("%d players: %d games; every ability has run of %d of %d cards\n", s.players, s.games, len(entries)-len(s.lacking), len(entries))
		for i := 0; *idle && i < len(s.lacking); i++ {
			fmt.Printf("  %s: %v\n", s.lacking[i].Name, s.idle[s.lacking[i].Name])
		}
	}
	return errors.Join(failures, atomicfile.WriteFile(path, []byte(evidence.Format(entries))))
}

func noteAgreement(pool *cards.Pool, evidence cards.Evidence) error {
	if *agreed == "" {
		return nil
	}
	names, err := os.ReadFile(*agreed)
	for name := range strings.Lines(string(names)) {
		e, found := pool.FindCompiled(strings.TrimSpace(name))
		if !found {
			return fmt.Errorf("%s: %q is no compiled card", *agreed, strings.TrimSpace(name))
		}
		evidence.Add(e, cards.XMage)
	}
	return err
}

// A survey is the probing with one number of players.
type survey struct {
	players, games int
	witness        cards.Witness
	lacking        []*cards.Entry
	idle           map[string][]probe.Ability // what has not run in any round
	played         map[string]bool
	rounds         int
}

func newSurvey(players int, w cards.Witness, entries []*cards.Entry, evidence cards.Evidence) *survey {
	lacking := slices.DeleteFunc(slices.Clone(entries), func(e *cards.Entry) bool { return slices.Contains(evidence.Of(e), w) })
	return &survey{players: players, witness: w, lacking: lacking, idle: map[string][]probe.Ability{}, played: map[string]bool{}}
}

// round builds decks around the cards that lack evidence or, three times in four, stages what has not run. Its error has each failure as a scenario.
func (s *survey) round(ctx context.Context, env *gamelog.Env, evidence cards.Evidence, seed uint64) error {
	if len(s.lacking) == 0 {
		return nil
	}
	options := probe.Options{Seed: seed, Games: gamesInRound, Players: s.players, Jobs: *jobs}
	if s.rounds%roundsInCycle > 0 {
		options.Staged, options.Games, options.Wanted = true, stagedInRound, s.wanted()
	}
	s.rounds++
	for _, e := range s.lacking {
		id, _ := env.DB.Lookup(e.Name)
		options.Focus = append(options.Focus, id)
	}
	report, err := probe.Run(ctx, env, options)
	if err != nil {
		return err
	}
	for _, f := range report.Failures {
		err = errors.Join(err, describe(ctx, env, f))
	}
	if s.games += report.Games; err != nil {
		return err
	}
	for _, c := range report.Coverage {
		s.played[c.Card] = s.played[c.Card] || c.Games > 0
		if before, known := s.idle[c.Card]; known {
			s.idle[c.Card] = slices.DeleteFunc(before, func(a probe.Ability) bool { return !slices.Contains(c.Idle, a) })
		} else {
			s.idle[c.Card] = c.Idle
		}
	}
	s.lacking = slices.DeleteFunc(s.lacking, func(e *cards.Entry) bool {
		done := s.played[e.Name] && len(s.idle[e.Name]) == 0
		if done {
			evidence.Add(e, s.witness)
		}
		return done
	})
	return nil
}

// wanted tells the abilities that have not run. Before any round has ended well, that is all of them.
func (s *survey) wanted() func(face string, number int) bool {
	if len(s.idle) == 0 {
		return nil
	}
	idle := map[probe.Ability]bool{}
	for _, e := range s.lacking {
		for _, a := range s.idle[e.Name] {
			idle[probe.Ability{Face: a.Face, Number: a.Number}] = true
		}
	}
	return func(face string, number int) bool { return idle[probe.Ability{Face: face, Number: number}] }
}

func describe(ctx context.Context, env *gamelog.Env, f *probe.Failure) error {
	if f.Stuck {
		return fmt.Errorf("game %d: %w\n%s", f.Game, f.Violation, f.Trace)
	}
	log, start := f.Log()
	shrunk, err := transcribe.New(env, nil).ShrinkFrom(ctx, log, start)
	if err != nil {
		return errors.Join(f.Violation, err)
	}
	return fmt.Errorf("%w\n%s", f.Violation, shrunk.Text)
}
