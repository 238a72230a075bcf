package imagine_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/drivers/imagine"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

func ExamplePosition() {
	db := cards.Builtin().WrittenDB()
	view := &engine.PlayerView{Turn: 3, Step: def.StepUpkeep, Players: []engine.SeatView{{Life: 20}, {Life: 7, HandSize: 1}}}
	if pos, err := imagine.Position(db, view); err == nil {
		fmt.Println(pos.Players[1].Life, db.Name(pos.Objects[0].Face), pos.Objects[0].Zone)
	}
	// Output: 7 Filler hand
}

func TestMostRequestsAreReachedWithTheirOptions(t *testing.T) {
	env, err := gamelog.NewEnv(cards.Builtin(), "")
	if err != nil {
		t.Fatal(err)
	}
	setup := engine.Setup{Decks: make([]engine.Deck, 2), Fixed: true}
	for seat, name := range []string{"red-green", "white-blue"} {
		if setup.Decks[seat], err = env.OpenDeck(name); err != nil {
			t.Fatal(err)
		}
	}
	asked, reached := map[string]int{}, map[string]int{}
	for setup.Seed = range uint64(20) {
		s, _ := engine.NewGame(env.DB, &setup)
		s.Settings = engine.Settings{SkipForced: true, AutoMana: true}
		player := engine.NewRandomPlayer(setup.Seed)
		for req, _ := engine.Advance(s, env.DB, nil); req != nil; req, _ = engine.Advance(s, env.DB, player.Choose(req)) {
			view, kind := engine.View(s, env.DB, req.Decider), req.Reason.String()
			if req.Reason == engine.Priority && len(view.Stack) == 1 && view.Stack[0].Kind == engine.KindCard && view.Step == def.StepPrecombatMain {
				kind += " over a spell"
			} else if req.Piece > 0 || len(view.Stack) > 0 {
				continue
			}
			asked[kind]++
			if w, err := imagine.Reach(env.DB, view, nil, rand.New(rand.NewPCG(1, 1))); err == nil {
				if options := w.Options(view); len(options) == len(req.Options) && !slices.Contains(options, -1) {
					reached[kind]++
				}
			}
		}
	}
	t.Log(asked, reached)
	for _, kind := range []string{"priority", "priority over a spell", "attackers", "blockers"} {
		if asked[kind] < 20 || reached[kind]*10 < asked[kind]*8 {
			t.Errorf("%s: %d of %d are reached", kind, reached[kind], asked[kind])
		}
	}
}
