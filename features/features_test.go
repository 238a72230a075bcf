package features_test

import (
	"slices"
	"sync/atomic"
	"testing"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/features"
	"github.com/manaproof/manaproof/golden"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/play"
)

func TestFeatures(t *testing.T) {
	scenario.Test(t, scenario.Open(".."))
}

func builtin(t testing.TB, sel scenario.Selection) *scenario.Suite {
	t.Helper()
	suite, err := scenario.Load(scenario.Workspace{Features: features.FS, Golden: golden.FS}, sel)
	if err != nil {
		t.Fatal(err)
	}
	return suite
}

func TestEverythingIsEmbedded(t *testing.T) {
	onDisk, err := scenario.Load(scenario.Open(".."), scenario.Selection{})
	if err != nil {
		t.Fatal(err)
	}
	if got := len(builtin(t, scenario.Selection{}).Cases); got != len(onDisk.Cases) {
		t.Errorf("%d scenarios are embedded, and %d are on disk", got, len(onDisk.Cases))
	}
}

func TestNoGoldenLogIsAnOrphan(t *testing.T) {
	review, _, err := builtin(t, scenario.Selection{}).SurveyGoldens(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, orphan := range review.Orphans {
		t.Error("no scenario checks", orphan.Path)
	}
	if review.Checked < 25 {
		t.Errorf("only %d golden logs are checked", review.Checked)
	}
}

// A pause is a game at a Request, and the answer that it got, or else the player who conceded.
type pause struct {
	clone  *engine.State
	hash   uint64
	choice engine.Choice
	leaver engine.Player
}

func TestClonesPlayOnAlike(t *testing.T) {
	suite := builtin(t, scenario.Selection{})
	pauses := map[*scenario.Case]*[]pause{}
	for _, c := range suite.Cases {
		pauses[c] = new([]pause)
	}
	var cloned, midResolution atomic.Int64
	_, err := suite.RunDirect(t.Context(), scenario.Options{
		Play: func(c *scenario.Case, options *play.Options) {
			options.OnConcede = func(s *engine.State, _ *engine.DB, p engine.Player) {
				*pauses[c] = append(*pauses[c], pause{s.Clone(), s.Hash(), nil, p})
			}
			options.OnRequest = func(s *engine.State, _ *engine.DB, req *engine.Request, choice engine.Choice) {
				if req == nil {
					return
				}
				*pauses[c] = append(*pauses[c], pause{s.Clone(), s.Hash(), slices.Clone(choice), engine.NoPlayer})
				cloned.Add(1)
				if req.Reason == engine.Search || req.Reason == engine.Scry || req.Reason == engine.Replacement {
					midResolution.Add(1)
				}
			}
		},
		Observe: func(r *scenario.Result, run *play.Run) {
			for all := *pauses[r.Case]; len(all) > 0 && r.Verdict == scenario.Passed; all = all[1:] {
				if !playsOnAlike(all, run) {
					t.Errorf("%s: the clone from %d Requests before the end plays another game", r.Place(), len(all))
					break
				}
			}
			*pauses[r.Case] = nil
		},
	})
	if err != nil || midResolution.Load() == 0 {
		t.Fatal(err, "with", midResolution.Load(), "Requests in the middle of a resolution")
	}
	t.Log(cloned.Load(), "Requests cloned")
}

// playsOnAlike gives the first clone all the later answers, and compares it with the real game at its end.
func playsOnAlike(pauses []pause, run *play.Run) bool {
	s, original := pauses[0].clone, run.State()
	if s.Hash() != pauses[0].hash {
		return false
	}
	for _, p := range pauses {
		s.Settings = p.clone.Settings
		var err error
		if p.leaver == engine.NoPlayer {
			_, err = engine.Advance(s, run.DB(), p.choice)
		} else {
			err = engine.Concede(s, run.DB(), p.leaver)
		}
		if err != nil {
			return false
		}
	}
	s.Settings = original.Settings
	return s.Hash() == original.Hash()
}

// BenchmarkScenario gives the cost of one scenario of the rules suite on one core, from its parsed text.
func BenchmarkScenario(b *testing.B) {
	suite, options := builtin(b, scenario.Selection{Paths: []string{"features/rules"}}), scenario.Options{Jobs: 1}
	measure := func(name string, run func() error) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := run(); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(suite.Cases)), "ns/op")
		})
	}
	measure("godog", func() error {
		_, err := suite.Run(b.Context(), options, func(*scenario.Result) {})
		return err
	})
	measure("direct", func() error {
		_, err := suite.RunDirect(b.Context(), options)
		return err
	})
}
