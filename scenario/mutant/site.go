package mutant

import (
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
)

// statementKinds is the kinds of node that can start a line.
const statementKinds = def.KindAbility | def.KindEffect | def.KindMode | def.KindStatic | def.KindChange | def.KindToken

// A site is a node with the way to it from its ability.
type site struct {
	node   *def.Node
	parent *site
	index  int       // among the parent's arguments, or the face's abilities
	owner  *site     // the nearest node above that has parameters: not a list, `&`, `|` or `!`
	param  def.Param // of the owner
}

func (s *site) child(i int) *site {
	c := &site{node: s.node.Args[i], parent: s, index: i, owner: s.owner, param: s.param}
	if spec := &def.Specs[s.node.Op]; !spec.Variadic {
		c.owner, c.param = s, spec.Params[i]
	}
	return c
}

func (s *site) root() *site {
	for s.parent != nil {
		s = s.parent
	}
	return s
}

// under reports whether the node's parent is of this kind.
func (s *site) under(op def.Op) bool { return s.parent != nil && s.parent.node.Op == op }

// whole reports whether the node is all of its owner's argument.
func (s *site) whole() bool { return s.parent == s.owner }

// alone reports whether the node is the only item of a list.
func (s *site) alone() bool { return s.under(def.OpList) && len(s.parent.node.Args) == 1 }

// inside returns the nearest node above of one of these kinds, within the same ability, or nil.
func (s *site) inside(ops ...def.Op) *site {
	for at := s.owner; at != nil; at = at.owner {
		if slices.Contains(ops, at.node.Op) {
			return at
		}
		if at.param.Kind == def.KindAbility && at.param.List {
			break
		}
	}
	return nil
}

// statement returns the nearest node above that starts a line, and which of its parameters leads here.
func (s *site) statement() (*site, def.Param) {
	at := s
	for at.owner != nil && at.owner.param.Kind&statementKinds == 0 {
		at = at.owner
	}
	if at.owner == nil {
		return at, at.param
	}
	return at.owner, at.param
}

// rebuilt returns the ability with another node in this one's place, sharing all that is unchanged.
// A nil node is a removal.
func (s *site) rebuilt(with *def.Node) *def.Node {
	if s.parent == nil {
		return with
	}
	above := copyOf(s.parent.node)
	if above.Args[s.index] = with; with != nil || s.whole() {
		return s.parent.rebuilt(above)
	}
	above.Args = slices.Delete(above.Args, s.index, s.index+1)
	switch {
	case above.Op != def.OpList && len(above.Args) == 1:
		above = above.Args[0]
	case len(above.Args) == 0 && s.param.Optional:
		above = nil
	}
	return s.parent.rebuilt(above)
}

// copyOf copies one node, and shares its arguments.
func copyOf(n *def.Node) *def.Node {
	c := *n
	c.Args = slices.Clone(n.Args)
	return &c
}

func (s *site) position() (line, column int) {
	for s.node.Line == 0 && s.parent != nil {
		s = s.parent
	}
	return int(s.node.Line), int(s.node.Column)
}

// identity tells the node from the others of its card by what is written, not by where.
func (s *site) identity() string {
	line := s
	if s.param.Kind&statementKinds == 0 {
		line, _ = s.statement()
	}
	parts := []string{syntax.Headline(s.root().node), syntax.Headline(line.node), syntax.Headline(s.node)}
	if s.param.Kind&statementKinds != 0 {
		parts = append(parts, syntax.Headline(gist(s.node)))
	}
	for at := s; at.owner != nil; at = at.owner {
		parts = append(parts, def.Specs[at.owner.node.Op].Name, at.param.Name)
	}
	return strings.Join(parts, "\n")
}

// gist is the first line inside a node that only groups others, and so says nothing by itself.
func gist(n *def.Node) *def.Node {
	for n.Op == def.OpStatic || n.Op == def.OpDefines || n.Op == def.OpMode || n.Op == def.OpLasting {
		items := itemsOf(n.Arg(def.RoleBody))
		i := slices.IndexFunc(items, func(item *def.Node) bool { return item.Op != def.OpTarget })
		if i < 0 {
			break
		}
		n = items[i]
	}
	return n
}

func itemsOf(list *def.Node) []*def.Node {
	if list == nil {
		return nil
	}
	return list.Args
}

// termsOf returns the terms of an `&`, or else the node itself.
func termsOf(n *def.Node) []*def.Node {
	switch {
	case n == nil:
		return nil
	case n.Op == def.OpAnd:
		return n.Args
	}
	return []*def.Node{n}
}

// declaration returns the node that sets a variable as it is read here, or nil.
func (g *generator) declaration(s *site, name string) *def.Node {
	return g.setter(s, name, func(*def.Node) bool { return true })
}

// setter returns the nearest node that has set a variable by here and passes the test, or nil.
func (g *generator) setter(s *site, name string, test func(*def.Node) bool) (found *def.Node) {
	look := func(n *def.Node) {
		if as := n.Arg(def.RoleAs); as != nil && as.Text == name && test(n) {
			found = n
		}
	}
	for at := s; at.parent != nil && found == nil; at = at.parent {
		if at.parent.node.Op == def.OpForEach && at.param.Role == def.RoleBody {
			look(at.parent.node)
		}
		for _, earlier := range at.parent.node.Args[:at.index] {
			earlier.Walk(look)
		}
	}
	if found == nil && strings.HasPrefix(name, "@") {
		for _, ability := range g.printed().Abilities {
			ability.Walk(look)
		}
	}
	return found
}

// declared returns the selector that a variable is filled from, or nil if that is unknown or is itself a variable's.
func (g *generator) declared(s *site, variable *def.Node) *def.Node {
	const hops = 4 // a variable may be filled from itself
	for range hops {
		setter := g.declaration(s, variable.Text)
		if setter == nil || !slices.Contains(selectingOps, setter.Op) {
			return nil
		}
		what := setter.Arg(def.RoleWhat)
		if what.Op != def.OpVar {
			return withoutVariables(what)
		}
		variable = what
	}
	return nil
}

var selectingOps = []def.Op{def.OpTarget, def.OpChoose, def.OpForEach, def.OpRemember, def.OpSearch, def.OpDestroy, def.OpSacrifice, def.OpCostSacrifice}

// withoutVariables leaves out the terms that read a variable, so that nobody follows one in a circle.
func withoutVariables(selector *def.Node) *def.Node {
	terms := slices.DeleteFunc(slices.Clone(termsOf(selector)), func(term *def.Node) bool {
		return contains(term, func(n *def.Node) bool { return n.Op == def.OpVar })
	})
	if len(terms) == 0 {
		return nil
	}
	return def.New(def.OpAnd, terms...)
}

func contains(tree *def.Node, test func(*def.Node) bool) (found bool) {
	tree.Walk(func(n *def.Node) { found = found || test(n) })
	return found
}

func number(n int32) *def.Node { return &def.Node{Op: def.OpNumber, N: n} }

// anyObject is a filter without terms.
func anyObject() *def.Node { return def.New(def.OpNot, def.New(def.OpPlayer)) }

// always is a condition without terms.
func always() *def.Node { return def.New(def.OpExists, def.New(def.OpYou)) }
