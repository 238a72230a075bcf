package declare

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/testkit"
)

// judge scores a set of pairs the slow way: the requirements that it meets, or -1 if it breaks a restriction.
func judge(d *Choices, set int) int32 {
	var met int32
	used, members, needy := map[int]int32{}, map[int]int{}, map[int]bool{}
	for i, p := range d.Pairs {
		if set&(1<<i) == 0 {
			continue
		}
		if used[p.by]++; used[p.by] == 1 {
			met += d.Actors[p.by].Weight
		}
		met += p.Weight
		members[p.Group]++
		needy[p.Group] = needy[p.Group] || p.Needy
	}
	for by, count := range used {
		if count > d.Actors[by].Room || len(used) == 1 && d.Actors[by].Sociable {
			return -1
		}
	}
	for group, count := range members {
		g := d.groups[group]
		if count == 1 && needy[group] || int32(count) < g.least || g.limited && int32(count) > g.most {
			return -1
		}
		met += g.weight
	}
	if prices(d, set) > budget {
		return -1
	}
	return met
}

// budget is how many priced pairs can be paid for.
const budget = 2

func prices(d *Choices, set int) (count int) {
	for i, p := range d.Pairs {
		if set&(1<<i) != 0 && p.Priced {
			count++
		}
	}
	return count
}

func drawDeclaration(t *rapid.T) *Choices {
	d, groups := new(Choices), rapid.IntRange(1, 3).Draw(t, "groups")
	menace := rapid.SliceOfN(rapid.Bool(), groups, groups).Draw(t, "menace")
	rarely := rapid.SampledFrom([]int32{0, 0, 0, 1, 2})
	d.Reset(groups)
	intricate, priced := rapid.Bool().Draw(t, "intricate"), rapid.Bool().Draw(t, "priced")
	sometimes := func(label string) bool { return intricate && rarely.Draw(t, label) > 0 }
	if priced {
		d.Affordable = func(pairs []Pairing) bool {
			return len(slices.DeleteFunc(pairs, func(p Pairing) bool { return !d.Pairs[d.Find(p)].Priced })) <= budget
		}
	}
	for a := range rapid.IntRange(1, 4).Draw(t, "actors") {
		for g := range groups {
			if rapid.IntRange(0, 3).Draw(t, "possible") > 0 {
				needy := menace[g] && (groups > 1 || rapid.Bool().Draw(t, "not alone"))
				d.AddPair(Pair{Pairing: Pairing{def.Ref(a), def.Ref(g)}, Group: g, Needy: needy, Weight: rarely.Draw(t, "lure"), Priced: priced && sometimes("cost")})
			}
		}
		d.AddActor(Actor{Room: 1 + rarely.Draw(t, "room"), Weight: rarely.Draw(t, "must"), Sociable: sometimes("sociable")})
	}
	for g := 0; intricate && g < groups; g++ {
		d.Limit(g, rapid.Int32Range(0, 3).Draw(t, "least"), rapid.Int32Range(1, 5).Draw(t, "most"), rarely.Draw(t, "blocked"))
	}
	return d
}

func TestDeclarationsAgreeWithBruteForce(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		d := drawDeclaration(t)
		scores, best := make([]int32, 1<<len(d.Pairs)), int32(0)
		for set := range scores {
			if scores[set] = judge(d, set); prices(d, set) == 0 {
				best = max(best, scores[set])
			}
		}
		if d.Solve(); d.missing != best {
			t.Fatalf("%d requirements must be met, not %d", best, d.missing)
		}
		for picked := 0; ; {
			if done := d.Legal(); done != (scores[picked] >= best) {
				t.Fatalf("stopping at %b is offered: %v", picked, done)
			}
			var offered []int
			for i := range d.Pairs {
				with, legal := picked|1<<i, false
				for set, score := range scores {
					legal = legal || with != picked && set&with == with && score >= best
				}
				if got := slices.Contains(d.Next(false), i); got != legal || got != slices.Contains(d.Next(true), i) {
					t.Fatalf("after %b, pair %d is offered: %v", picked, i, got)
				}
				if legal {
					offered = append(offered, i)
				}
			}
			if len(offered) == 0 {
				return
			}
			next := rapid.SampledFrom(offered).Draw(t, "pick")
			picked |= 1 << next
			d.Pick(next)
		}
	})
}
