package mutant

import (
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
)

// The tests of this file follow a `$` variable through its ability, which is all that can read it.

// walk visits a site and all that is below it.
func (s *site) walk(visit func(*site)) {
	visit(s)
	for i, arg := range s.node.Args {
		if arg != nil {
			s.child(i).walk(visit)
		}
	}
}

// uses lists where an ability sets a variable, and where it reads it for anything but adding to it.
func uses(s *site, name string) (sets, reads []*site) {
	s.root().walk(func(at *site) {
		switch {
		case at.node.Op != def.OpVar || at.node.Text != name:
		case at.param.Role == def.RoleAs:
			sets = append(sets, at.owner)
		case at.under(def.OpOr) && at.parent.whole() && remembered(at.owner.node) == name:
		default:
			reads = append(reads, at)
		}
	})
	return sets, reads
}

func isLocal(n *def.Node) bool {
	return n != nil && n.Op == def.OpVar && strings.HasPrefix(n.Text, "$")
}

// remembered is the `$` variable that a `remember` fills, or "" for another node.
func remembered(n *def.Node) string {
	if n.Op != def.OpRemember || !isLocal(n.Arg(def.RoleAs)) {
		return ""
	}
	return n.Arg(def.RoleAs).Text
}

// onlyReadBy reports whether the node says what goes in a variable, and each use of that passes a test.
func onlyReadBy(s *site, test func(read *site) bool) bool {
	line, _ := s.statement()
	name := remembered(line.node)
	if name == "" {
		return false
	}
	_, reads := uses(s, name)
	return !slices.ContainsFunc(reads, func(read *site) bool { return !test(read) })
}

// fillsUnreadVariable reports whether the node says what goes in a variable that nothing reads.
func fillsUnreadVariable(s *site) bool { return onlyReadBy(s, func(*site) bool { return false }) }

// startsEmptyList reports whether the node is the `!permanent` that empties a variable, and permanents in it would do no harm:
// they are no players, and can't be discarded or put onto the battlefield.
func startsEmptyList(s *site) bool {
	return s.whole() && s.owner.node.Op == def.OpRemember && syntax.Inline(s.node) == "!permanent" && onlyReadBy(s, func(read *site) bool {
		user := read.owner.node
		if !read.whole() || read.owner.param.Kind != def.KindEffect || read.inside(def.OpDelayed, def.OpReflexive) != nil {
			return false
		}
		enters := user.Op == def.OpMove && def.Zone(user.Arg(def.RoleTo).N) == def.Battlefield && user.Arg(def.RoleAs) == nil
		return read.param.Role == def.RoleWho || read.param.Role == def.RoleWhat && (enters || user.Op == def.OpDiscardCards)
	})
}

// marksThatSomeoneDid reports whether the node is the player whose turn it is in a `for-each`, and goes in a variable that is
// only asked whether it holds anyone.
func (g *generator) marksThatSomeoneDid(s *site) bool {
	if !s.whole() || s.owner.node.Op != def.OpRemember || s.node.Op != def.OpVar {
		return false
	}
	loop := g.declaration(s, s.node.Text)
	return loop != nil && loop.Op == def.OpForEach && onlyReadBy(s, func(read *site) bool {
		return read.whole() && read.owner.node.Op == def.OpExists && read.inside(def.OpDelayed, def.OpReflexive, def.OpLasting) == nil
	})
}

// isIn reports whether the node is at or below another.
func (s *site) isIn(above *def.Node) bool {
	for at := s; at != nil; at = at.parent {
		if at.node == above {
			return true
		}
	}
	return false
}

func (s *site) repeats() bool { return s.inside(def.OpForEach, def.OpRepeat) != nil }

// idleWithoutBlock reports whether an instruction acts only on a variable that the block just before it fills, so that it does
// nothing unless that block runs.
func idleWithoutBlock(s *site) bool {
	before := s.parent.node.Args[s.index-1]
	subject := map[def.Op]def.Role{def.OpShuffle: def.RoleWho, def.OpMove: def.RoleWhat, def.OpReveal: def.RoleWhat, def.OpDiscardCards: def.RoleWhat}
	role, known := subject[s.node.Op]
	if !known || before.Op != def.OpMay && before.Op != def.OpIf || !isLocal(s.node.Arg(role)) || s.node.Arg(def.RoleAs) != nil || s.repeats() {
		return false
	}
	sets, _ := uses(s, s.node.Arg(role).Text)
	return !slices.ContainsFunc(sets, func(setter *site) bool { return !setter.isIn(before.Arg(def.RoleBody)) })
}

// guardsMovedCard reports whether the node is an `if !exists($new)` that only moves the one card that would have become `$new`.
// If it has, its old variable finds nothing (CR 400.7).
func guardsMovedCard(s *site) bool {
	n, guard := s.node, s.owner.node
	if guard.Op != def.OpIf || !s.whole() || guard.Arg(def.RoleElse) != nil || s.repeats() ||
		n.Op != def.OpNot || n.Args[0].Op != def.OpExists || !isLocal(n.Args[0].Args[0]) {
		return false
	}
	moves, _ := uses(s, n.Args[0].Args[0].Text)
	if len(moves) != 1 || !leavesLibrary(moves[0].node) {
		return false
	}
	card := moves[0].node.Arg(def.RoleWhat)
	fills, _ := uses(s, card.Text)
	if len(fills) != 1 || fills[0].node.Op != def.OpRemember || syntax.Inline(fills[0].node.Arg(def.RoleWhat)) != "top(1, you)" {
		return false
	}
	body := itemsOf(guard.Arg(def.RoleBody))
	if len(body) == 1 && body[0].Op == def.OpMay && body[0].Arg(def.RoleElse) == nil { // which is then impossible, and not asked
		body = itemsOf(body[0].Arg(def.RoleBody))
	}
	return len(body) == 1 && body[0].Op == def.OpMove && isLocal(body[0].Arg(def.RoleWhat)) && body[0].Arg(def.RoleWhat).Text == card.Text
}

// guardsEmptyVariable reports whether the node is an `if exists($a)` whose one instruction needs something in `$a` anyway.
func guardsEmptyVariable(s *site) bool {
	n, guard := s.node, s.owner.node
	if guard.Op != def.OpIf || !s.whole() || guard.Arg(def.RoleElse) != nil || n.Op != def.OpExists || !isLocal(n.Args[0]) {
		return false
	}
	body := itemsOf(guard.Arg(def.RoleBody))
	if len(body) != 1 || body[0].Op != def.OpCast && body[0].Op != def.OpMove || body[0].Arg(def.RoleAs) != nil {
		return false
	}
	return syntax.Inline(body[0].Arg(def.RoleWhat)) == n.Args[0].Text && s.inside(def.OpDelayed, def.OpReflexive) == nil
}

func leavesLibrary(n *def.Node) bool {
	return n.Op == def.OpMove && isLocal(n.Arg(def.RoleWhat)) && def.Zone(n.Arg(def.RoleTo).N) != def.Library && n.Flags&def.FlagStillFound == 0
}

// isTakenInAnyway reports whether the node is the `!$a` of `$a | !$a & …`.
func isTakenInAnyway(s *site) bool {
	if s.node.Op != def.OpNot || s.node.Args[0].Op != def.OpVar || !s.parent.under(def.OpOr) {
		return false
	}
	return hasWritten(s.parent.siblings(), syntax.Inline(s.node.Args[0]))
}
