// Package anyblock tests that whatever loads works, with blocks that no shipped card has. It holds only tests, and
// both follow def.Specs, so that a new node or macro is among their cases at once.
//
// TestRandomBlocks builds cards from a seed and plays them at random under every invariant, beside the reference mode:
//
//	go test ./scenario/anyblock -run RandomBlocks -timeout 2h -v -for 1h -from 1000
//	go test ./scenario/anyblock -run RandomBlocks -timeout 5m -case 1234
//
// The tests named Pairings play each event, change and effect in each place where the loader accepts it.
package anyblock
