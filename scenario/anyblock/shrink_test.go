package anyblock

import (
	"iter"
	"slices"
	"time"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
)

// A smaller case takes another course, so it gets a few games in which to fail.
const gamesPerTry = 3

// shrink returns the smallest game that it finds in the time given that fails in the same way.
func shrink(g *game, err error, within time.Duration) (*game, error) {
	kind, deadline := kindOf(err), time.Now().Add(within)
	stillFails := func(c gameCase) bool {
		for range gamesPerTry {
			if try, found := play(&c); found != nil && kindOf(found) == kind {
				g, err = try, found
				return true
			}
			c.seed++
		}
		return false
	}
	for shrunk := true; shrunk; {
		shrunk = false
		for _, smaller := range [...]func(*gameCase) iter.Seq[gameCase]{fewerCards, fewerCopies, smallerTrees} {
			// After a success, go on from the same place among the new case's candidates.
			for tried, again := 0, true; again; {
				skip := tried
				again = false
				for c := range smaller(g.gameCase) {
					if skip--; skip >= 0 {
						continue
					}
					if time.Now().After(deadline) {
						return g, err
					}
					if stillFails(c) {
						shrunk, again = true, true
						break
					}
					tried++
				}
			}
		}
	}
	return g, err
}

func without[T any](list []T, i int) []T { return slices.Delete(slices.Clone(list), i, i+1) }

func fewerCards(c *gameCase) iter.Seq[gameCase] {
	return func(yield func(gameCase) bool) {
		keeping := func(keep func(cardCopy) bool) gameCase {
			less := *c
			less.copies = slices.DeleteFunc(slices.Clone(c.copies), func(held cardCopy) bool { return !keep(held) })
			return less
		}
		for i, card := range c.built {
			less := keeping(func(held cardCopy) bool { return held.name != card.Name() })
			if less.built = without(c.built, i); !yield(less) {
				return
			}
		}
		less := keeping(func(held cardCopy) bool { return int(held.owner) < c.seats-1 })
		if less.seats--; less.seats >= 2 && !yield(less) {
			return
		}
		for zone := range def.Zone(len(def.ZoneNames)) {
			less := keeping(func(held cardCopy) bool { return held.zone != zone || shippedByName()[held.name] == nil })
			if len(less.copies) < len(c.copies) && !yield(less) {
				return
			}
		}
	}
}

func fewerCopies(c *gameCase) iter.Seq[gameCase] {
	return func(yield func(gameCase) bool) {
		for i := range c.copies {
			less := *c
			if less.copies = without(c.copies, i); !yield(less) {
				return
			}
		}
	}
}

func smallerTrees(c *gameCase) iter.Seq[gameCase] {
	return func(yield func(gameCase) bool) {
		for i, card := range c.built {
			for f := range card.Faces {
				for _, abilities := range smaller(def.New(def.OpList, card.Faces[f].Abilities...)) {
					changed := &def.Card{Layout: card.Layout, Faces: slices.Clone(card.Faces)}
					changed.Faces[f].Abilities = abilities.Args
					less := *c
					less.built = slices.Clone(c.built)
					less.built[i] = changed
					if abilities.Op == def.OpList && len(syntax.Validate(changed)) == 0 && !yield(less) {
						return
					}
				}
			}
		}
	}
}

// plainest is the leaves that may take the place of a larger tree.
var plainest = []*def.Node{{Op: def.OpNumber, N: 1}, def.New(def.OpYou), def.New(def.OpThis), {Op: def.OpMana, Mana: mana("{0}")}}

// smaller lists the trees that differ from n by one cut. Many of them don't load.
func smaller(n *def.Node) (trees []*def.Node) {
	spec := &def.Specs[n.Op]
	with := func(args []*def.Node) {
		changed := *n
		changed.Args = args
		trees = append(trees, &changed)
	}
	for _, leaf := range plainest {
		if len(n.Args) > 0 && def.Specs[leaf.Op].Kind&spec.Kind != 0 {
			trees = append(trees, leaf)
		}
	}
	for _, arg := range n.Args {
		arg.Walk(func(part *def.Node) {
			if def.Specs[part.Op].Kind&spec.Kind != 0 {
				trees = append(trees, part)
			}
		})
	}
	for i, arg := range n.Args {
		switch {
		case n.Op == def.OpList:
			with(without(n.Args, i))
		case arg != nil && !spec.Variadic && spec.Params[i].Optional:
			with(slices.Replace(slices.Clone(n.Args), i, i+1, nil))
		}
	}
	if n.Flags != 0 {
		with(n.Args)
		trees[len(trees)-1].Flags &= n.Flags - 1
	}
	for i, arg := range n.Args {
		if arg != nil {
			for _, part := range smaller(arg) {
				with(slices.Replace(slices.Clone(n.Args), i, i+1, part))
			}
		}
	}
	return trees
}
