package features_test

import (
	"sync/atomic"
	"testing"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/invariant"
	"github.com/manaproof/manaproof/scenario/play"
)

func TestTheReferenceModeAgreesAtEveryRequest(t *testing.T) {
	var compared atomic.Int64
	_, err := builtin(t, scenario.Selection{}).RunDirect(t.Context(), scenario.Options{
		Play: func(c *scenario.Case, options *play.Options) {
			// The twin follows the real game, so that its caches are as old as that game's.
			var twin *engine.State
			reference := new(engine.State)
			options.OnRequest = func(s *engine.State, db *engine.DB, _ *engine.Request, choice engine.Choice) {
				if twin == nil || twin.Hash() != s.Hash() {
					twin = s.Clone()
				}
				twin.Settings = s.Settings
				twin.CloneInto(reference)
				if _, err := engine.Advance(twin, db, choice); err != nil {
					return
				}
				compared.Add(1)
				if err := invariant.Real().FollowInReferenceMode(twin, reference, db, choice); err != nil {
					t.Errorf("%s: %v", c.Place(), err)
				}
			}
		},
	})
	if err != nil || compared.Load() < 10_000 {
		t.Fatal(err, "with", compared.Load(), "Requests compared")
	}
	t.Log(compared.Load(), "Requests compared")
}
