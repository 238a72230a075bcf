package play_test

import (
	"fmt"

	"github.com/manaproof/manaproof/scenario/play"
)

func Example_positionDiffers() {
	failure := verdict(new(play.Run), script(`Given Alice controls tapped "Forest", "Island"
And Alice has "Fog" on top of her library
Then the position is:
  players:
    Alice: {battlefield: [untapped Forest, Swamp], library: [Terror, 20 Filler]}
    Bob: {life: 3}`), play.Options{Quiet: true})
	fmt.Println(failure.Notes[0])
	// Output:
	// Alice's battlefield: expected "Forest" (tapped: false), actual "Forest" (tapped)
	// Alice's battlefield: missing "Swamp"
	// Alice's battlefield: unexpected "Island"
	// Alice's library, card 1: expected "Terror", actual "Fog"
	// Bob's life: expected 3, actual 20
}
