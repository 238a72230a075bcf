package play

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/lang"
)

var (
	inPlay     = []def.Zone{def.Battlefield, def.Stack, def.Command}
	everywhere = []def.Zone{def.Battlefield, def.Stack, def.Command, def.Hand, def.Graveyard, def.Exile, def.Library, def.Sideboard}
)

// waitsInCommand reports whether an object is a card in the command zone, which unlike an emblem is not in play.
func waitsInCommand(o *engine.Object) bool { return o.Zone == def.Command && o.Kind == engine.KindCard }

// matcher is an item with its name looked up.
type matcher struct {
	*lang.Item
	meaning
	g *game
}

func (g *game) matcher(it *lang.Item) matcher { return matcher{it, g.run.glossary.meanings[it.Key], g} }

// holder is whose an object is in a scenario's words: its controller's, or its owner's outside the battlefield and the stack.
func holder(o *engine.Object) engine.Player {
	if o.Zone == def.Battlefield || o.Zone == def.Stack {
		return o.Controller
	}
	return o.Owner
}

// names reports whether the item names this object or player.
func (m matcher) names(ref engine.Ref) bool {
	if p, ok := ref.Player(); ok || m.Kind != lang.ObjectItem || ref == engine.NoRef {
		return ok && m.Kind == lang.PlayerItem && m.Player == p
	}
	o := m.g.inspect(ref)
	return m.fits(&o)
}

func (m matcher) fits(o *engine.Object) bool {
	switch {
	case m.Player != engine.NoPlayer && holder(o) != m.Player, m.Zone != def.Nowhere && o.Zone != m.Zone, !m.Tapping.Admits(o.Tapped),
		m.Ability > 0 && (o.Kind != engine.KindAbility || o.Ability != m.Ability),
		m.Copying != lang.CopyOrNot && (m.Copying == lang.TheCopy) != engine.IsCopy(m.g.s, m.g.db, o.Ref):
		return false
	case m.name != nil:
		return m.name.Fits(m.g.db, o)
	}
	id := m.g.run.identities[m.alias]
	return id != 0 && (o.Identity == id || o.Kind == engine.KindAbility && o.SourceIdentity == id)
}

// source is the matcher for the object whose ability the item names.
func (m matcher) source() matcher {
	if m.Ability > 0 {
		it := *m.Item
		it.Ability, m.Item = 0, &it
	}
	return m
}

// among returns the candidates that the item names, each once.
func (m matcher) among(candidates []engine.Ref) []engine.Ref {
	var found []engine.Ref
	for _, ref := range candidates {
		if m.names(ref) && !slices.Contains(found, ref) {
			found = append(found, ref)
		}
	}
	return found
}

// in returns the objects in these zones that the item names. An ability counts only if the item says that it means one.
func (m matcher) in(zones ...def.Zone) []engine.Ref {
	var found []engine.Ref
	for _, zone := range zones {
		for p := range engine.Player(m.g.board().Seats()) {
			if p > 0 && zone >= def.Battlefield || m.Zone != def.Nowhere && m.Zone != zone {
				break
			}
			for _, ref := range m.g.board().Zone(zone, p) {
				if o := m.g.inspect(ref); m.fits(&o) && (o.Kind != engine.KindAbility || m.Ability > 0 || m.Zone == def.Stack) {
					found = append(found, ref)
				}
			}
		}
	}
	return found
}

// first returns the first of the objects that an item names, provided that the others are just like it.
func (g *game) first(it *lang.Item, found []engine.Ref) (engine.Ref, *fault) {
	if len(found) == 0 {
		return engine.NoRef, nil
	}
	for _, other := range found[1:] {
		if !g.board().alike(g.db, found[0], other) {
			return engine.NoRef, g.ambiguous(it, found)
		}
	}
	return found[0], nil
}

// sameItem reports whether two items say the same, wherever they are written.
func sameItem(a, b *lang.Item) bool {
	moved := *a
	moved.Word = b.Word
	return a.Key == b.Key && moved == *b
}

// mentions counts the items of a list that say the same as this one. A name that is given once for each object
// that it fits leaves no doubt, however they differ.
func mentions(list []lang.Item, it *lang.Item) int {
	n := 0
	for i := range list {
		if sameItem(&list[i], it) {
			n++
		}
	}
	return n
}

func (g *game) ambiguous(it *lang.Item, found []engine.Ref) *fault {
	f := faultf(BadScenario, it.Span, "%s is ambiguous: it fits objects that differ", g.format(it))
	for _, ref := range found[:min(len(found), mostListed)] {
		f.notef("- %s", g.detail(ref))
	}
	return f.notef(`Say whose it is, whether it is tapped or which zone it is in, or give it an alias with: as "name"`)
}

func (g *game) missing(it *lang.Item) *fault {
	return faultf(BadScenario, it.Span, "%s matches nothing in the game", g.format(it))
}

// likeliest is the object that an item means when it is not among the options: one in the first of these zones that has any,
// and one of p's before another's. Those already taken don't count.
func (g *game) likeliest(it *lang.Item, p engine.Player, taken []engine.Ref, zones ...def.Zone) (engine.Ref, *fault) {
	if it.Kind == lang.PlayerItem {
		return it.Player.Ref(), nil
	}
	m := g.matcher(it)
	for _, zone := range slices.Concat(zones, everywhere) {
		found := without(m.in(zone), taken)
		own := slices.DeleteFunc(slices.Clone(found), func(ref engine.Ref) bool { return holder(new(g.inspect(ref))) != p })
		if len(own) > 0 {
			found = own
		}
		if len(found) > 0 {
			return g.first(it, found)
		}
	}
	if len(taken) > 0 && len(m.among(taken)) > 0 {
		return engine.NoRef, faultf(BadScenario, it.Span, "%s is named more often than it is in the game", g.format(it))
	}
	return engine.NoRef, g.missing(it)
}

func without(list, taken []engine.Ref) []engine.Ref {
	return slices.DeleteFunc(list, func(ref engine.Ref) bool { return slices.Contains(taken, ref) })
}

// preciseFirst lists the items' indexes so that a bare name doesn't take the object that a more exact one means.
func (g *game) preciseFirst(items []lang.Item) []int {
	order := make([]int, len(items))
	for i := range order {
		order[i] = i
	}
	vagueness := func(i int) int {
		switch it := &items[i]; {
		case it.Kind != lang.ObjectItem || g.run.glossary.isAlias(it.Key):
			return 0
		case it.Player != engine.NoPlayer || it.Zone != def.Nowhere || it.Tapping != lang.Either || it.Copying != lang.CopyOrNot || it.Ability > 0:
			return 1
		}
		return 2
	}
	slices.SortStableFunc(order, func(a, b int) int { return vagueness(a) - vagueness(b) })
	return order
}

// pairUp matches as many of the wanted things as it can with different things at hand. It returns, for each
// wanted thing, the index of its partner or -1.
func pairUp(wanted, atHand int, fits func(want, have int) bool) []int {
	partner, takenBy := slices.Repeat([]int{-1}, wanted), slices.Repeat([]int{-1}, atHand)
	tried := make([]bool, atHand)
	var place func(want int) bool
	place = func(want int) bool {
		for have := range atHand {
			if takenBy[have] < 0 && fits(want, have) {
				partner[want], takenBy[have] = have, want
				return true
			}
		}
		for have := range atHand {
			if !tried[have] && takenBy[have] >= 0 && fits(want, have) {
				if tried[have] = true; place(takenBy[have]) {
					partner[want], takenBy[have] = have, want
					return true
				}
			}
		}
		return false
	}
	for want := range wanted {
		// After a failure the same things would lead nowhere again, so they stay marked.
		if place(want) {
			clear(tried)
		}
	}
	return partner
}
