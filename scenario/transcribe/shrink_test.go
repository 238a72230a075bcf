package transcribe_test

import (
	"errors"
	"slices"
	"sync"
	"testing"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/feature"
	"github.com/manaproof/manaproof/scenario/gamelog"
	"github.com/manaproof/manaproof/scenario/invariant"
	"github.com/manaproof/manaproof/scenario/play"
	"github.com/manaproof/manaproof/scenario/probe"
	"github.com/manaproof/manaproof/scenario/transcribe"
	"github.com/manaproof/manaproof/scenario/vocab"
)

// find is the first object of this name in a zone, whoever owns it.
func find(s *engine.State, db *engine.DB, name string, zone def.Zone) (engine.Object, bool) {
	for _, r := range slices.Concat(s.Zone(zone, 0), s.Zone(zone, 1)) {
		if o := engine.Inspect(s, db, r); o.Name == name {
			return o, true
		}
	}
	return engine.Object{}, false
}

type condition func(s *engine.State, db *engine.DB) bool

func in(zone def.Zone, name string) condition {
	return func(s *engine.State, db *engine.DB) bool {
		_, found := find(s, db, name, zone)
		return found
	}
}

// aimed holds while a spell of this name targets a creature.
func aimed(name string) condition {
	return func(s *engine.State, db *engine.DB) bool {
		o, found := find(s, db, name, def.Stack)
		return found && slices.ContainsFunc(engine.Targets(s, db, o.Ref), func(r engine.Ref) bool { return !r.IsPlayer() && r != engine.NoRef })
	}
}

func blocked(name string) condition {
	return func(s *engine.State, db *engine.DB) bool {
		o, _ := find(s, db, name, def.Battlefield)
		return o.Blocked
	}
}

// after changes what Advance returns when it leaves the game in a condition.
func after(when condition, change func(*engine.State, *engine.Request) (*engine.Request, error)) func(*invariant.Engine) {
	return func(e *invariant.Engine) {
		e.Advance = func(s *engine.State, db *engine.DB, choice engine.Choice) (*engine.Request, error) {
			req, err := engine.Advance(s, db, choice)
			if req != nil && err == nil && when(s, db) {
				return change(s, req)
			}
			return req, err
		}
	}
}

func audit(when condition, broken engine.Invariant) func(*invariant.Engine) {
	return func(e *invariant.Engine) {
		e.Audit = func(s *engine.State, db *engine.DB, scratch *engine.State) *engine.AuditError {
			if when(s, db) {
				return &engine.AuditError{Invariant: broken, Detail: "planted"}
			}
			return engine.Audit(s, db, scratch)
		}
	}
}

// lastCard is the name of a card that a player may not know: the last in the other's hand.
func lastCard(s *engine.State, db *engine.DB, p engine.Player) string {
	if hand := s.Zone(def.Hand, (1 - p)); len(hand) > 0 {
		return engine.Inspect(s, db, hand[len(hand)-1]).Name
	}
	return ""
}

func view(when condition, spoil func(v *engine.PlayerView, secret string)) func(*invariant.Engine) {
	return func(e *invariant.Engine) {
		e.View = func(s *engine.State, db *engine.DB, p engine.Player) *engine.PlayerView {
			v := engine.View(s, db, p)
			if when(s, db) {
				spoil(v, lastCard(s, db, p))
			}
			return v
		}
	}
}

var planted = []struct {
	name  string
	kind  invariant.Kind
	plant func(*invariant.Engine)
}{
	{"a panic", invariant.Panic, after(aimed("Giant Growth"), func(*engine.State, *engine.Request) (*engine.Request, error) { panic("planted") })},
	{"a panic in combat", invariant.Panic, after(blocked("War Mammoth"), func(*engine.State, *engine.Request) (*engine.Request, error) { panic("planted") })},
	{"a hang", invariant.Hang, after(aimed("Unsummon"), func(*engine.State, *engine.Request) (*engine.Request, error) { return nil, engine.ErrBudget })},
	{"a pass that is ignored", invariant.Stall, func(e *invariant.Engine) {
		e.Advance = func(s *engine.State, db *engine.DB, choice engine.Choice) (*engine.Request, error) {
			if req := s.Pending(); req != nil && req.Reason == engine.Priority && choice[0] == 0 && in(def.Stack, "Serra Angel")(s, db) {
				return req, nil
			}
			return engine.Advance(s, db, choice)
		}
	}},
	{"between 0 and -2 cards", invariant.BadRequest, after(
		func(s *engine.State, _ *engine.DB) bool { return s.Pending().Reason == engine.Discard },
		func(_ *engine.State, req *engine.Request) (*engine.Request, error) {
			bad := *req
			bad.Min, bad.Max = 0, -2
			return &bad, nil
		})},
	{"an option that is taken back", invariant.DeadEnd, func(e *invariant.Engine) {
		var journals sync.Map
		e.Record = func(s *engine.State, j *engine.Journal) {
			s.Record(j)
			journals.Store(s, j)
		}
		after(aimed("Holy Strength"), func(s *engine.State, req *engine.Request) (*engine.Request, error) {
			if found, ok := journals.Load(s); ok {
				j := found.(*engine.Journal)
				j.Entries = append(j.Entries, engine.Entry{Kind: engine.EvReversed, Object: engine.Mention{Name: "Holy Strength"}})
			}
			return req, nil
		})(e)
	}},
	{"a card in two zones", invariant.Zones, audit(aimed("Lightning Bolt"), engine.OneZone)},
	{"a pending state-based action", invariant.Unsettled, audit(func(s *engine.State, db *engine.DB) bool {
		o, _ := find(s, db, "Craw Wurm", def.Battlefield)
		return o.Damage > 0
	}, engine.Settled)},
	{"a stale table", invariant.StaleTable, audit(func(s *engine.State, db *engine.DB) bool {
		o, _ := find(s, db, "Shivan Dragon", def.Battlefield)
		return o.Power > 5
	}, engine.FreshDerived)},
	{"a clone that forgets the order of the cards", invariant.CloneDiffers, func(e *invariant.Engine) {
		env, _ := gamelog.NewEnv(cards.Builtin(), "")
		db := env.DB
		e.CloneInto = func(s, dst *engine.State) {
			if s.CloneInto(dst); in(def.Battlefield, "Giant Spider")(s, db) {
				engine.Resample(dst, db, 0, 99)
			}
		}
	}},
	{"a log that loses a choice", invariant.ReplayDiffers, func(e *invariant.Engine) {
		e.Replay = func(s *engine.State, db *engine.DB, log []engine.Action) (*engine.Request, error) {
			return engine.Replay(s, db, slices.DeleteFunc(slices.Clone(log), func(a engine.Action) bool { return a.Reason == engine.Target }))
		}
	}},
	{"a view that shows a hand", invariant.Leak, view(in(def.Battlefield, "Prodigal Sorcerer"), func(v *engine.PlayerView, secret string) {
		v.Exile = append(v.Exile, engine.ObjectView{Handle: engine.Handle{Name: secret}})
	})},
	{"an option that shows a hand", invariant.Leak, view(in(def.Battlefield, "Llanowar Elves"), func(v *engine.PlayerView, secret string) {
		if v.Request != nil && len(v.Request.Options) > 0 {
			v.Request.Options[0].Text += secret
		}
	})},
	{"an event that shows a draw", invariant.Leak, func(e *invariant.Engine) {
		e.Filter = func(entry engine.Entry, p engine.Player) engine.Entry {
			if entry.Object.Name == "Counterspell" && entry.Turn > 1 {
				return entry
			}
			return entry.For(p)
		}
	}},
}

func benchDecks(t *testing.T, env *gamelog.Env) (list []engine.Deck) {
	for _, name := range []string{"red-green", "white-blue"} {
		deck, err := env.OpenDeck(name)
		if err != nil {
			t.Fatal(err)
		}
		list = append(list, deck)
	}
	return list
}

func TestEachPlantedFaultIsFoundAndShrunk(t *testing.T) {
	env := builtin(t)
	// A planted fault looks at a game through env.DB.
	scenarios, decks := &play.Env{Pool: env.Pool, Stock: vocab.WholeStock(env.Pool, env.DB)}, benchDecks(t, env)
	for _, fault := range planted {
		t.Run(fault.name, func(t *testing.T) {
			t.Parallel()
			calls := invariant.Real()
			fault.plant(calls)
			var found []*probe.Failure
			for game := 1; game < 1000 && len(found) < max(*games/15, 1); game += 10 {
				report, err := probe.Run(t.Context(), env, probe.Options{Seed: 1, First: game, Games: 10, Jobs: 1, Decks: decks, Engine: calls})
				if err != nil {
					t.Fatal(err)
				}
				found = append(found, report.Failures[:min(len(report.Failures), 1)]...)
			}
			if len(found) == 0 {
				t.Fatal("it was not found")
			}
			for _, failure := range found {
				if failure.Kind != fault.kind {
					t.Fatalf("it was found as %v", failure.Violation)
				}
				log, _ := failure.Log()
				f, err := transcribe.New(env, calls).Shrink(t.Context(), log)
				if err != nil {
					t.Fatalf("game %d: %v", failure.Game, err)
				}
				t.Logf("game %d, %d steps:\n%s", failure.Game, f.Steps, f.Text)
				failsAs(t, scenarios, f, calls, fault.kind)
			}
		})
	}
}

func TestAFaultInAStagedGameIsShrunk(t *testing.T) {
	env, calls, fault := builtin(t), invariant.Real(), planted[0]
	fault.plant(calls)
	growth, _ := env.DB.Lookup("Giant Growth")
	report, err := probe.Run(t.Context(), env, probe.Options{Seed: 1, Games: 5, Staged: true, Focus: []engine.FaceID{growth}, Engine: calls})
	if err != nil || len(report.Failures) == 0 {
		t.Fatal("it was not found", err)
	}
	log, start := report.Failures[0].Log()
	f, err := transcribe.New(env, calls).ShrinkFrom(t.Context(), log, start)
	if err != nil || start == nil {
		t.Fatal(start, err)
	}
	failsAs(t, &play.Env{Pool: env.Pool, Stock: vocab.WholeStock(env.Pool, env.DB)}, f, calls, fault.kind)
}

func failsAs(t *testing.T, scenarios *play.Env, f *transcribe.Feature, calls *invariant.Engine, kind invariant.Kind) {
	file, err := feature.Parse("f.feature", f.Text)
	if err != nil {
		t.Fatal(err)
	}
	if steps := len(file.Scenarios[0].Steps); steps > 15 || f.Logged > 0 {
		t.Errorf("the scenario has %d steps, %d of them lines of a log", steps, f.Logged)
	}
	compiled, err := play.Compile(scenarios, &file.Scenarios[0].Scenario)
	if err != nil {
		t.Fatal(err)
	}
	failure := new(play.Run).Play(compiled, play.Options{Engine: calls})
	if failure == nil {
		t.Fatal("the scenario passes")
	}
	if v, ok := errors.AsType[*invariant.Violation](failure); !ok || v.Kind != kind {
		t.Errorf("the scenario fails for another reason: %v", failure)
	}
	if failure := new(play.Run).Play(compiled, play.Options{}); failure != nil {
		t.Errorf("the scenario still fails once the fault is gone: %v", failure)
	}
}

func TestASoundGameIsNotShrunk(t *testing.T) {
	env := builtin(t)
	log, err := probe.Sample(env, probe.Options{Decks: benchDecks(t, env)}, 1)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := transcribe.New(env, nil).Shrink(t.Context(), log); !errors.Is(err, transcribe.ErrHolds) {
		t.Error(err)
	}
}
