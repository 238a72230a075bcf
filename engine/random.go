package engine

import (
	"math/bits"
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// below draws a number from 0 to n-1 from a splitmix64 generator.
func below(state *uint64, n int) int {
	*state += 0x9e3779b97f4a7c15
	high, _ := bits.Mul64(def.Mix(*state), uint64(n))
	return int(high)
}

func (s *State) random(n int) int { return below(&s.rng, n) }

// pickAtRandom picks up to count of the objects, in a random order. It reorders the list that it is given.
func (s *State) pickAtRandom(objects []Ref, count int) []Ref {
	count = min(count, len(objects))
	for i := range count {
		pick := -1
		if len(s.picks) > 0 {
			pick = slices.IndexFunc(objects[i:], func(r Ref) bool { return s.known(r).identity == s.picks[0] })
		}
		if pick >= 0 {
			s.picks = slices.Delete(s.picks, 0, 1)
		} else {
			pick = s.random(len(objects) - i)
		}
		objects[i], objects[i+pick] = objects[i+pick], objects[i]
	}
	return objects[:count]
}
