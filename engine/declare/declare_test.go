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
		if count > d.Actors[by].Room {
			return -1
		}
	}
	for group, count := range members {
		if count == 1 && needy[group] {
			return -1
		}
	}
	return met
}

func drawDeclaration(t *rapid.T) *Choices {
	d, groups := new(Choices), rapid.IntRange(1, 3).Draw(t, "groups")
	menace := rapid.SliceOfN(rapid.Bool(), groups, groups).Draw(t, "menace")
	rarely := rapid.SampledFrom([]int32{0, 0, 0, 1, 2})
	d.Reset(groups)
	for a := range rapid.IntRange(1, 4).Draw(t, "actors") {
		for g := range groups {
			if rapid.IntRange(0, 3).Draw(t, "possible") > 0 {
				needy := menace[g] && (groups > 1 || rapid.Bool().Draw(t, "not alone"))
				d.AddPair(Pair{Pairing: Pairing{def.Ref(a), def.Ref(g)}, Group: g, Needy: needy, Weight: rarely.Draw(t, "lure")})
			}
		}
		d.AddActor(Actor{Room: 1 + rarely.Draw(t, "room"), Weight: rarely.Draw(t, "must")})
	}
	return d
}

func TestDeclarationsAgreeWithBruteForce(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		d := drawDeclaration(t)
		scores, best := make([]int32, 1<<len(d.Pairs)), int32(0)
		for set := range scores {
			scores[set] = judge(d, set)
			best = max(best, scores[set])
		}
		if d.Solve(); d.missing != best {
			t.Fatalf("%d requirements must be met, not %d", best, d.missing)
		}
		for picked := 0; ; {
			if done := d.Legal(); done != (scores[picked] == best) {
				t.Fatalf("stopping at %b is offered: %v", picked, done)
			}
			var offered []int
			for i := range d.Pairs {
				with, legal := picked|1<<i, false
				for set, score := range scores {
					legal = legal || with != picked && set&with == with && score == best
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
