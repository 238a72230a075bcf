package play_test

import (
	"fmt"
	"testing"

	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/play"
)

func ExampleSketches() {
	sc := script(`Given Bob controls "Holy Strength"
And Alice is armed
And Bob has 3 life
And Bob controls "No Such Card"
And Bob has 4 life
Then Bob has 4 life`)
	play.Sketches(env, sc, func(s *play.Sketch) {
		fmt.Printf("step %d: %d on the battlefield, and %s has %d life\n", s.Step, len(s.State.Zone(def.Battlefield, 0)), s.Names[1], s.State.Life(1))
	})
	// Output:
	// step 0: 1 on the battlefield, and Bob has 20 life
	// step 1: 2 on the battlefield, and Bob has 20 life
	// step 2: 2 on the battlefield, and Bob has 3 life
}

func TestANewGameHasNoSketch(t *testing.T) {
	sc := script("Given the seed is 3\nAnd a new game with decks \"red.deck\" and \"red.deck\"\nThen Bob has 20 life")
	play.Sketches(env, sc, func(s *play.Sketch) { t.Errorf("step %d has one", s.Step) })
}
