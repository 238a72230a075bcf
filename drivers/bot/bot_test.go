package bot

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

var pool = sync.OnceValue(func() *engine.DB { return cards.Builtin().WrittenDB() })

func placed(owner engine.Player, zone def.Zone, names ...string) (list []engine.Placement) {
	for _, name := range names {
		face, _ := pool().Lookup(name)
		list = append(list, engine.Placement{Face: face, Zone: zone, Owner: owner, Controller: owner})
	}
	return list
}

// at is P0's precombat main phase, with these objects on top of two libraries of Filler.
func at(life int32, objects ...[]engine.Placement) *engine.State {
	fillers := slices.Repeat([]string{"Filler"}, 20)
	pos := engine.Position{Players: make([]engine.PlayerPosition, 2), Turn: 5, Step: def.StepPrecombatMain, Objects: slices.Concat(append(objects, placed(0, def.Library, fillers...), placed(1, def.Library, fillers...))...)}
	pos.Players[0].Life, pos.Players[1].Life = 20, life
	s := &engine.State{Settings: engine.Settings{AutoMana: true, SkipForced: true}}
	if err := engine.SetPosition(s, pool(), &pos); err != nil {
		panic(err)
	}
	if _, err := engine.Advance(s, pool(), nil); err != nil {
		panic(err)
	}
	return s
}

// play has a player answer for P0 until the turn ends, and returns what it picked.
func play(s *engine.State, player Player, viewOnly bool) (picks []string) {
	for req := s.Pending(); req != nil && s.Turn() == 5; req = s.Pending() {
		d, choice := Decision{View: engine.View(s, pool(), 0)}, engine.Choice{0}
		if !viewOnly {
			d.Sample = func(seed uint64) *engine.State {
				sample := s.Clone()
				engine.Resample(sample, pool(), 0, seed)
				return sample
			}
		}
		if req.Decider == 0 {
			choice, _ = player.Choose(context.Background(), d)
			picks = append(picks, engine.Describe(s, pool(), req.Options[choice[0]]))
		}
		if _, err := engine.Advance(s, pool(), choice); err != nil {
			panic(err)
		}
	}
	return picks
}

func boltForTheWin() *engine.State {
	return at(3, placed(0, def.Battlefield, "Mountain"), placed(0, def.Hand, "Lightning Bolt"), placed(1, def.Battlefield, "Hill Giant"))
}

func ExampleSearch() {
	fmt.Println(play(boltForTheWin(), NewSearch(pool(), 1, DefaultEffort), false))
	// Output: [cast "Lightning Bolt" P1]
}

func TestSearchFindsTheWinFromAViewAlone(t *testing.T) {
	for _, s := range []*engine.State{
		boltForTheWin(),
		at(4, placed(0, def.Battlefield, "Grizzly Bears", "Gray Ogre", "Scathe Zombies"), placed(1, def.Battlefield, "Wall of Wood")),
		at(4, placed(0, def.Battlefield, "Mountain", "Mountain", "Mountain", "Mountain", "Mountain"), placed(0, def.Hand, "Disintegrate")),
	} {
		search := NewSearch(pool(), 1, DefaultEffort)
		if picks := play(s, search, true); !s.Result().Over() || s.Result().Winner != 0 || search.Habitual > 0 {
			t.Errorf("%v doesn't win, with %d by habit", picks, search.Habitual)
		}
	}
}

func TestSearchPlaysTheSameWhereverTheHiddenCardsAre(t *testing.T) {
	own := slices.Concat(placed(0, def.Battlefield, "Mountain", "Forest", "Grizzly Bears"), placed(0, def.Hand, "Gray Ogre", "Giant Growth", "Llanowar Elves"),
		placed(1, def.Battlefield, "Swamp", "Swamp", "Scathe Zombies"))
	for seed := range uint64(10) {
		var choices []engine.Choice
		for _, zones := range [][2]def.Zone{{def.Hand, def.Library}, {def.Library, def.Hand}} {
			s := at(20, own, placed(1, zones[0], "Black Knight"), placed(1, zones[1], "Island"))
			// The sample is the true game, so the search's own dealing is all that hides the cards.
			choice, _ := NewSearch(pool(), seed, 8).Choose(t.Context(), Decision{View: engine.View(s, pool(), 0), Sample: func(uint64) *engine.State { return s.Clone() }})
			choices = append(choices, choice)
		}
		if !slices.Equal(choices[0], choices[1]) {
			t.Errorf("seed %d: %v", seed, choices)
		}
	}
}
