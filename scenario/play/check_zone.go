package play

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
)

// contents lists what a player has in a zone, oldest or bottom first.
func (g *game) contents(p engine.Player, zone def.Zone) []engine.Object {
	refs := g.board().Zone(zone, p)
	list := make([]engine.Object, 0, len(refs))
	for _, ref := range refs {
		if o := g.inspect(ref); holder(&o) == p {
			list = append(list, o)
		}
	}
	return list
}

func (g *game) checkZone(s *step) *fault {
	switch {
	case s.Op == lang.StackIs:
		return g.checkStack(s)
	case s.Op == lang.HasCount && s.Zone < def.Battlefield && len(g.board().Zone(s.Zone, s.Player)) == int(s.N):
		return nil
	}
	have := g.contents(s.Player, s.Zone)
	switch s.Op {
	case lang.HasCount:
		have = slices.DeleteFunc(have, func(o engine.Object) bool { return o.Kind == engine.KindEmblem })
		if len(have) == int(s.N) {
			return nil
		}
		return g.differs(s, "%s has %s %s", g.name(s.Player), text.Count(len(have), "card"), lang.Where(s.Zone)).notef("They are: %s", g.cardList(have))
	case lang.HasOnTop, lang.LibraryIs:
		slices.Reverse(have)
		if g.startsWith(s, have) {
			return nil
		}
		return g.differs(s, "%s's %s is %s, from the top", g.name(s.Player), s.Zone, g.cardList(have))
	case lang.Controls:
		have = append(have, slices.DeleteFunc(g.contents(s.Player, def.Command), func(o engine.Object) bool { return waitsInCommand(&o) })...)
	}
	return g.checkCards(s, have)
}

// checkCount counts the objects on the stack, or those of a player's permanents that have the step's qualities.
func (g *game) checkCount(s *step) *fault {
	if s.Op == lang.StackHas {
		if (len(g.stack()) == int(s.N)) != s.Not {
			return nil
		}
		return g.differs(s, "the stack is %s", g.stackList())
	}
	have := slices.DeleteFunc(g.contents(s.Player, def.Battlefield), func(o engine.Object) bool { return !g.hasQualities(s, &o) })
	if (len(have) == int(s.N)) != s.Not {
		return nil
	}
	return g.differs(s, "%s controls %d such permanents", g.name(s.Player), len(have)).notef("They are: %s", g.cardList(have))
}

func (g *game) checkStack(s *step) *fault {
	stack := g.stack()
	same := len(stack) == len(s.List)
	for i := 0; same && i < len(stack); i++ {
		same = g.matcher(&s.List[i]).names(stack[len(stack)-1-i])
	}
	if same {
		return nil
	}
	return g.differs(s, "the stack is %s", g.stackList())
}

// fitsCards reports whether an object is one that an item of CARDS means.
func (g *game) fitsCards(m matcher, c *lang.Cards, o *engine.Object) bool {
	if !m.fits(o) {
		return false
	}
	return c.Alias.Key == "" || g.aliasOf(c) == 0 || g.aliasOf(c) == o.Identity
}

func (g *game) aliasOf(c *lang.Cards) engine.Identity {
	return g.run.identities[g.run.glossary.meanings[c.Alias.Key].alias]
}

// bind gives an object the alias that a check introduces.
func (g *game) bind(c *lang.Cards, o *engine.Object) {
	if c.Alias.Key != "" {
		g.run.identities[g.run.glossary.meanings[c.Alias.Key].alias] = o.Identity
	}
}

func (g *game) startsWith(s *step, have []engine.Object) bool {
	for i := range s.Cards {
		c := &s.Cards[i]
		m := g.matcher(&c.Item)
		if c.Count > len(have) || c.Count == 0 && len(have) > 0 && m.fits(&have[0]) {
			return false
		}
		for range c.Count {
			if !g.fitsCards(m, c, &have[0]) {
				return false
			}
			g.bind(c, &have[0])
			have = have[1:]
		}
	}
	return s.Op == lang.HasOnTop || len(have) == 0
}

// checkCards wants exactly as many as a number says, and a different object for each item without one.
func (g *game) checkCards(s *step, have []engine.Object) *fault {
	var single []*lang.Cards
	var matchers []matcher
	for i := range s.Cards {
		c := &s.Cards[i]
		m := g.matcher(&c.Item)
		if !c.Counted || c.Alias.Key != "" {
			single, matchers = append(single, c), append(matchers, m)
		}
		if c.Counted && count(m, have) != total(s.Cards, c) {
			return g.wrongCount(s, c, have)
		}
	}
	partners := pairUp(len(single), len(have), func(want, i int) bool { return g.fitsCards(matchers[want], single[want], &have[i]) })
	for want, i := range partners {
		c := single[want]
		if i < 0 {
			return g.wrongCount(s, c, have)
		}
		if c.Alias.Key != "" && g.aliasOf(c) == 0 {
			for j := range have {
				if !slices.Contains(partners, j) && matchers[want].fits(&have[j]) && !g.board().alike(g.db, have[i].Ref, have[j].Ref) {
					return g.ambiguous(&c.Item, []engine.Ref{have[i].Ref, have[j].Ref})
				}
			}
			g.bind(c, &have[i])
		}
	}
	return nil
}

// total is how many objects fit an item: as in a Given, those of its name that the list gives as tapped or untapped come on top.
func total(list []lang.Cards, c *lang.Cards) int {
	n := c.Count
	for _, other := range list {
		if c.Tapping == lang.Either && other.Tapping != lang.Either && other.Key == c.Key {
			n += other.Count
		}
	}
	return n
}

func count(m matcher, have []engine.Object) int {
	n := 0
	for i := range have {
		if m.fits(&have[i]) {
			n++
		}
	}
	return n
}

func (g *game) wrongCount(s *step, c *lang.Cards, have []engine.Object) *fault {
	amount := "no"
	if n := count(g.matcher(&c.Item), have); n > 0 {
		amount = itoa(n)
	}
	f := g.differs(s, "%s has %s %s %s", g.name(s.Player), amount, g.format(&c.Item), lang.Where(s.Zone))
	if s.Op == lang.Controls {
		f = g.differs(s, "%s controls %s %s", g.name(s.Player), amount, g.format(&c.Item))
	}
	f.Span = c.Span
	return f.notef("All that %s has %s: %s", g.name(s.Player), lang.Where(s.Zone), g.cardList(have))
}
