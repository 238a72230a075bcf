package play

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
)

func (g *game) checkCommander(s *step) *fault {
	if s.Op == lang.IsCommanderGame {
		if g.board().IsCommanderGame() != s.Not {
			return nil
		}
		return g.differs(s, "it %s a Commander game", isOrNot(s.Not))
	}
	if s.Op == lang.IsCommander {
		return g.checkDesignation(s)
	}
	owner := engine.NoPlayer
	if s.Op == lang.HasCast {
		owner = s.Player
	}
	c, f := g.commander(&s.Object, owner)
	switch {
	case f != nil:
		return f
	case s.Op == lang.HasCast && (c.Casts == s.N) == s.Not:
		return g.differs(s, "%s has cast %s from the command zone %s", g.name(s.Player), g.format(&s.Object), text.Count(int(c.Casts), "time"))
	case s.Op == lang.HasCommanderDamage && (c.Damage[s.Player] == s.N) == s.Not:
		return g.differs(s, "%s has %d commander damage from %s", g.name(s.Player), c.Damage[s.Player], g.format(&s.Object))
	}
	return nil
}

func isOrNot(is bool) string {
	if is {
		return "is"
	}
	return "is not"
}

// checkDesignation looks in every zone. Of the objects that the name fits, it means the player's own.
func (g *game) checkDesignation(s *step) *fault {
	found := g.matcher(&s.Object).in(everywhere...)
	if len(found) == 0 {
		_, f := g.subject(&s.Object)
		return f
	}
	if own := slices.DeleteFunc(slices.Clone(found), func(ref engine.Ref) bool { return g.inspect(ref).Owner != s.Player }); len(own) > 0 {
		found = own
	}
	holds := func(ref engine.Ref) bool {
		o := g.inspect(ref)
		return (o.Commander && o.Owner == s.Player) != s.Not
	}
	ref, f := g.sample(s, found, holds)
	if f != nil || holds(ref) {
		return f
	}
	return g.differs(s, "%s %s %s's commander", g.detail(ref), isOrNot(s.Not), g.name(s.Player))
}

// commander finds the one that an item names, among one player's if owner is one. It may have left the game.
func (g *game) commander(it *lang.Item, owner engine.Player) (engine.Commander, *fault) {
	m := g.matcher(it)
	found := slices.DeleteFunc(g.board().Commanders(), func(c engine.Commander) bool {
		face := g.run.rebind(g.run.c.start.position.Objects[c.Identity-1].Face)
		card := engine.Object{Identity: c.Identity, Kind: engine.KindCard, Card: face, Name: g.db.Name(face), Owner: c.Owner}
		return owner != engine.NoPlayer && c.Owner != owner || !m.names(g.board().Find(c.Identity)) && !m.fits(&card)
	})
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return found[0], faultf(BadScenario, it.Span, "%s is ambiguous: it fits %d commanders", g.format(it), len(found)).
			notef(`Say whose it is, or give it an alias with: as "name"`)
	case owner != engine.NoPlayer:
		return engine.Commander{}, faultf(BadScenario, it.Span, "%s is not %s's commander", g.format(it), g.name(owner))
	}
	return engine.Commander{}, faultf(BadScenario, it.Span, "%s is not a commander", g.format(it))
}

// casts is how often a commander has been cast from the command zone, or -1 for any other object.
func (g *game) casts(o *engine.Object) int32 {
	for _, c := range g.board().Commanders() {
		if c.Identity == o.Identity {
			return c.Casts
		}
	}
	return -1
}
